#include "store/transfer/copy.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "store/header.h"
#include "store/journal.h"
#include "store/old/migration.h"
#include "store/register.h"
#include "store/schema.h"

#define MAX_BYTES (RPS_COPY_MAX_MB * 1000 * 1000)

/* A copy with its indexes, and its old tables beside the new, is about four times the file. */
#define PAGES_FOR(size) (1000 + 16 * (size) / 4096)

/* A real history takes under two of SQLite's steps for each of its bytes. */
#define STEPS_PER_BYTE 8
#define SPARE_STEPS 10000000
#define STEPS_PER_CALL 1000

/* To get past a damaged page, this many keys are tried one by one, and then the steps grow. */
#define SINGLE_TRIES 2000

static int
is_over_budget (void *source)
{
  return ((RpsStore *) source)->budget-- <= 0;
}

/* Call it before anything is read from @source, a file of @size bytes. From then on, no part of its
 * schema is run, and the work that it can cause is in proportion to its size. */
static void
distrust (RpsStore *source, goffset size)
{
  sqlite3_db_config (source->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, FALSE, NULL);
  sqlite3_db_config (source->db, SQLITE_DBCONFIG_ENABLE_VIEW, FALSE, NULL);
  sqlite3_db_config (source->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, FALSE, NULL);
  sqlite3_drop_modules (source->db, NULL);
  sqlite3_limit (source->db, SQLITE_LIMIT_LENGTH, 4 * RPS_MATCH_MAX_ROUNDS);

  source->budget = (STEPS_PER_BYTE * size + SPARE_STEPS) / STEPS_PER_CALL;
  sqlite3_progress_handler (source->db, STEPS_PER_CALL, is_over_budget, source);

  /* Nothing is written. With writable_schema, SQLite reads a file that has been cut short. */
  rps_sql_run_script (
      source, "PRAGMA writable_schema = ON; PRAGMA query_only = ON; PRAGMA cell_size_check = ON");
}

/* Inserts the rows from the key @*next on, and leaves that at the last key that it read. */
static void
copy_from (RpsStore *source,
           RpsStatement *select,
           RpsStore *target,
           RpsStatement *insert,
           gint64 *next)
{
  sqlite3_reset (select);
  sqlite3_bind_int64 (select, 1, *next);

  while (target->error == NULL && rps_sql_step (source, select))
    {
      if (sqlite3_column_type (select, 0) != SQLITE_INTEGER)
        continue;

      *next = MAX (*next, sqlite3_column_int64 (select, 0));
      for (int i = 0; i < sqlite3_column_count (select); i++)
        sqlite3_bind_value (insert, i + 1, sqlite3_column_value (select, i));
      rps_sql_step (target, insert);
      sqlite3_reset (insert);
    }
}

/* In all of our tables, the first column is a whole number and leads the primary key. */
static gboolean
copy_table (RpsStore *source, RpsStore *target, RpsStatement *table)
{
  g_autoptr (RpsStatement) select = rps_sql_prepare (source, rps_sql_get_text (table, 1), "");
  g_autoptr (RpsStatement) insert = rps_sql_prepare (target, rps_sql_get_text (table, 2), "");
  gboolean is_whole = TRUE;
  gint64 next = G_MININT64;
  guint n_tries = 0;

  /* Its definition may be damaged. The matches are worth having without it. */
  if (select == NULL && !g_str_equal (rps_sql_get_text (table, 0), "matches"))
    {
      g_clear_error (&source->error);
      return FALSE;
    }

  while (select != NULL)
    {
      gint64 from = next;
      gint64 stride;

      copy_from (source, select, target, insert, &next);
      if (!g_error_matches (source->error, RPS_STORE_ERROR, RPS_STORE_ERROR_DAMAGED))
        break;

      g_clear_error (&source->error);
      is_whole = FALSE;
      n_tries = next > from ? 1 : n_tries + 1;
      next = MAX (next, 0);
      stride = n_tries <= SINGLE_TRIES ? 1 : 1 + next / SINGLE_TRIES;
      if (next > G_MAXINT64 - stride)
        break;
      next += stride;
    }

  return is_whole;
}

/* Fills each table of @target from the table of that name in @source, if there is one. Rows that
 * cannot be read are skipped, and then it returns FALSE. */
static gboolean
copy_rows (RpsStore *source, RpsStore *target)
{
  g_autoptr (RpsStatement) tables = rps_sql_prepare (
      target,
      "SELECT t.name, "
      "  format('SELECT %s FROM %s WHERE %s >= ? ORDER BY 1', group_concat(c.name), t.name, "
      "         max(iif(cid = 0, c.name, ''))), "
      "  format('INSERT OR IGNORE INTO %s (%s) VALUES (%s)', t.name, group_concat(c.name), "
      "         group_concat('?')) "
      "FROM sqlite_schema t, pragma_table_info(t.name) c "
      "WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' GROUP BY t.name",
      "");
  gboolean is_whole = TRUE;

  while (rps_sql_step (target, tables))
    {
      const char *name = rps_sql_get_text (tables, 0);

      /* Reading a view or a generated column would run the file's own SQL. */
      if (rps_sql_run (source, "SELECT 1 FROM sqlite_schema WHERE name = ? AND type = 'view'", "s",
                       name) ||
          rps_sql_run (source, "SELECT 1 FROM pragma_table_xinfo(?) WHERE hidden", "s", name))
        rps_sql_fail (source, RPS_STORE_ERROR_FOREIGN,
                      _ ("The file is another program’s database, not a Roshambo history."));

      is_whole &= rps_schema_has_table (source, name) && copy_table (source, target, tables);
    }

  return is_whole;
}

static gpointer
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, RPS_STORE_ERROR, RPS_STORE_ERROR_FOREIGN, message);

  return NULL;
}

static gboolean
check_file (RpsFileKind kind, goffset size, GError **error)
{
  /* Translators: %d is a number of megabytes. */
  g_autofree char *too_large =
      g_strdup_printf (_ ("The file is larger than %d MB, which is the limit."), RPS_COPY_MAX_MB);

  if (kind == RPS_FILE_CSV)
    refuse (
        error,
        _ ("The file is an export for spreadsheets, which lacks much of the history. Import needs a backup, or a history.db."));
  else if (size > MAX_BYTES)
    refuse (error, too_large);
  else if (kind == RPS_FILE_EMPTY)
    refuse (error, _ ("The file is empty."));
  else if (kind == RPS_FILE_OTHER)
    refuse (error, _ ("The file is not a Roshambo backup or history."));
  else
    return TRUE;

  return FALSE;
}

/* Closes @opened, a database of @size bytes. */
static RpsCopy *
copy_database (RpsStore *opened, goffset size, GError **error)
{
  g_autoptr (RpsStore) source = opened;
  g_autoptr (RpsCopy) self = g_new0 (RpsCopy, 1);
  /* It is in memory up to the size of its cache, and beyond that in a file with no name. */
  g_autofree char *settings = g_strdup_printf (
      "PRAGMA cache_size = -32768; PRAGMA secure_delete = ON; PRAGMA max_page_count = %" G_GOFFSET_FORMAT
      "; BEGIN",
      PAGES_FOR (size));
  guint version;

  sqlite3_busy_timeout (source->db, RPS_STORE_LONG_TIMEOUT_MS);
  distrust (source, size);
  rps_sql_run_script (source, "BEGIN");
  version = rps_schema_read_version (source);

  self->store = rps_sql_open ("", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  rps_sql_run_script (self->store, settings);
  rps_migration_make_tables (self->store, version);
  self->is_damaged =
      !copy_rows (source, self->store) || (version > 0 && !rps_sql_is_sound (source));
  if (!rps_store_check (source, error))
    return NULL;

  if (self->is_damaged)
    rps_register_replace_lost_names (self->store);
  rps_migration_run (self->store, version);
  rps_journal_mark (self->store);
  if (self->is_damaged)
    rps_sql_run_script (self->store, "DELETE FROM matches WHERE rounds = ''");
  rps_sql_run_script (self->store,
                      "COMMIT; PRAGMA max_page_count = 1000000000; PRAGMA foreign_keys = ON");

  return rps_store_check (self->store, error) ? g_steal_pointer (&self) : NULL;
}

/* SQLite would make a -wal and a -shm beside a file in WAL mode, even to read it. It makes neither
 * if the file is immutable, and no -shm for an exclusive lock, which "unix-none" only pretends to
 * take. */
static RpsCopy *
copy_path (const char *path, RpsFileKind kind, int flags, GError **error)
{
  goffset wal_size = rps_header_get_file_size (path, "-wal");
  gboolean uses_wal = kind == RPS_FILE_WAL_DATABASE && wal_size > 0;
  gboolean is_plain = kind == RPS_FILE_DATABASE && wal_size == 0 && !rps_journal_is_foreign (path);
  g_autofree char *uri = rps_sql_dup_uri (path, uses_wal   ? "vfs=unix-none"
                                                : is_plain ? ""
                                                           : "immutable=1");
  RpsStore *source = rps_sql_open (uri, is_plain ? flags : SQLITE_OPEN_READONLY);
  RpsCopy *self;

  if (uses_wal)
    rps_sql_run_script (source, "PRAGMA locking_mode = EXCLUSIVE");

  self = copy_database (source, rps_header_get_file_size (path, "") + wal_size, error);

  /* After an orderly quit there is no -wal. But a file with no match was most likely copied without
   * it. */
  if (self != NULL)
    self->lacks_wal =
        kind == RPS_FILE_WAL_DATABASE && !uses_wal && rps_copy_count_matches (self) == 0;

  return self;
}

/* A sandbox gets the chosen file, and none beside it, from the document portal. That refuses the
 * way in which SQLite opens a file, so SQLite is given the bytes. */
static RpsCopy *
copy_from_portal (const char *path, GError **error)
{
  FILE *stream = fopen (path, "re");
  RpsCopy *self;

  if (stream == NULL)
    {
      rps_store_fail_with_errno (errno, error);
      return NULL;
    }

  self = rps_copy_stream (stream, error);
  fclose (stream);

  return self;
}

RpsCopy *
rps_copy_nothing (GError **error)
{
  return copy_database (rps_sql_open (":memory:", SQLITE_OPEN_READWRITE), 0, error);
}

RpsCopy *
rps_copy_history (const char *path, GError **error)
{
  g_autofree char *real = rps_header_dup_real_path (path);

  if (!rps_store_exists (real))
    return rps_copy_nothing (error);

  /* Not read-only, so that SQLite can roll back a write that was killed. */
  return copy_path (real, rps_header_read_kind (real), SQLITE_OPEN_READWRITE, error);
}

RpsCopy *
rps_copy_file (const char *path, GError **error)
{
  g_autofree char *real = rps_header_dup_real_path (path);
  RpsFileKind kind;
  GStatBuf info;

  if (g_stat (real, &info) != 0 || g_access (real, R_OK) != 0)
    {
      rps_store_fail_with_errno (errno, error);
      return NULL;
    }
  if (S_ISDIR (info.st_mode))
    return refuse (error, _ ("That is a folder. Choose a backup, or the history.db inside it."));
  if (!S_ISREG (info.st_mode))
    return refuse (error, _ ("That is a pipe or a device, not a file."));

  kind = rps_header_read_kind (real);
  if (!check_file (kind, info.st_size + rps_header_get_file_size (real, "-wal"), error))
    return NULL;

  if (g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) &&
      rps_header_get_file_size (real, "-wal") + rps_header_get_file_size (real, "-journal") == 0)
    return copy_from_portal (real, error);

  return copy_path (real, kind, SQLITE_OPEN_READONLY, error);
}

RpsCopy *
rps_copy_stream (FILE *stream, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  RpsFileKind kind;
  RpsStore *source;
  RpsCopy *self;
  guint8 chunk[8192];
  gsize length;

  do
    {
      length = fread (chunk, 1, sizeof chunk, stream);
      if (ferror (stream))
        {
          rps_store_fail_with_errno (errno, error);
          return NULL;
        }

      g_byte_array_append (bytes, chunk, length);
      kind = rps_header_get_kind (bytes->data, bytes->len);
      if (!check_file (kind, bytes->len, error))
        return NULL;
    }
  while (length > 0);

  /* A database in memory cannot be in WAL mode. */
  memset (bytes->data + RPS_HEADER_JOURNAL_OFFSET, RPS_HEADER_ROLLBACK, 2);
  length = bytes->len;
  source = rps_sql_open (":memory:", SQLITE_OPEN_READWRITE);
  rps_sql_deserialize (source, "main", bytes->data, length);
  g_clear_pointer (&bytes, g_byte_array_unref);

  self = copy_database (source, length, error);
  if (self != NULL)
    self->lacks_wal = kind == RPS_FILE_WAL_DATABASE;

  return self;
}

guint
rps_copy_count_matches (RpsCopy *self)
{
  return rps_sql_run (self->store, "SELECT count(*) FROM matches", "");
}

void
rps_copy_free (RpsCopy *self)
{
  g_clear_pointer (&self->store, rps_store_close);
  g_free (self);
}
