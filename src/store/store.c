#include "store/store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "store/header.h"
#include "store/journal.h"
#include "store/old/migration.h"
#include "store/schema.h"

/* No temporary file, so that reading works on a full disk. */
#define SETTINGS "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY"

char *
rps_store_dup_usual_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "roshambo", "history.db", NULL);
}

gboolean
rps_store_exists (const char *path)
{
  return g_access (path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

/* SQLite replays any -wal that it finds, even into a backup that has replaced the database. */
static void
remove_stale_wal (const char *path)
{
  g_autofree char *wal = g_strconcat (path, "-wal", NULL);
  g_autofree char *shm = g_strconcat (path, "-shm", NULL);

  g_remove (wal);
  g_remove (shm);
}

/* With an exclusive lock SQLite needs no shared memory, which some network drives do not have. */
static void
leave_wal_mode (RpsStore *self, const char *path)
{
  rps_sql_run_script (self, "PRAGMA locking_mode = EXCLUSIVE");
  rps_schema_read_version (self);
  rps_sql_run_script (self, "PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL");

  if (self->error == NULL && rps_header_get_file_size (path, "-wal") == 0)
    remove_stale_wal (path);
}

static void
bring_up_to_date (RpsStore *self)
{
  gboolean was_older;
  guint version;

  /* The version is read again under the lock, in case another process has just migrated. */
  rps_sql_run_script (self, RPS_SQL_LARGE_CACHE "BEGIN IMMEDIATE");
  version = rps_schema_read_version (self);
  was_older = rps_migration_run (self, version);
  if (version != RPS_SCHEMA_VERSION)
    rps_journal_mark (self);
  rps_sql_run_script (self, "COMMIT");

  /* Gives back the room that the old tables took. */
  if (was_older)
    rps_sql_vacuum (self);
}

RpsStore *
rps_store_open (const char *path, guint timeout, GError **error)
{
  g_autofree char *real = rps_header_dup_real_path (path);
  g_autofree char *folder = g_path_get_dirname (real);
  g_autofree char *uri = rps_sql_dup_uri (real, "");
  g_autofree char *journal = g_strconcat (real, "-journal", NULL);
  RpsFileKind kind = rps_header_read_kind (real);
  g_autoptr (RpsStore) self = NULL;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    {
      /* Translators: %s is the system’s reason, such as “Permission denied”. */
      g_set_error (error, RPS_STORE_ERROR, RPS_STORE_ERROR_FAILED,
                   _ ("The history’s folder cannot be made: %s."), g_strerror (errno));
      return NULL;
    }

  if (kind == RPS_FILE_DATABASE)
    remove_stale_wal (real);
  if (rps_journal_is_foreign (real))
    g_remove (journal);

  self = rps_sql_open (uri, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  sqlite3_busy_timeout (self->db, timeout);

  /* SQLite would take a very short file for a new database, and delete its -wal. After a kill while
   * the file was being made, though, its journal has to be rolled back. */
  if (kind == RPS_FILE_WAL_DATABASE)
    leave_wal_mode (self, real);
  else if (kind != RPS_FILE_DATABASE && rps_header_get_file_size (real, "-journal") == 0 &&
           (kind != RPS_FILE_EMPTY || rps_header_get_file_size (real, "-wal") > 0))
    rps_sql_check (self, SQLITE_NOTADB);

  rps_sql_run_script (self, SETTINGS);
  rps_schema_read_version (self);
  if (!rps_schema_is_complete (self))
    bring_up_to_date (self);
  rps_sql_run_script (self, "PRAGMA foreign_keys = ON");

  return rps_store_check (self, error) ? g_steal_pointer (&self) : NULL;
}
