#include "store/store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "store/schema.h"

#define SMALLEST_DATABASE 512

static goffset
get_size (const char *path, const char *suffix)
{
  g_autofree char *full = g_strconcat (path, suffix, NULL);
  GStatBuf info;

  return g_stat (full, &info) == 0 ? info.st_size : 0;
}

/* SQLite would treat a file that is shorter than one page as a new database, and delete its
 * -wal. */
static gboolean
is_truncated (const char *path)
{
  return get_size (path, "") < SMALLEST_DATABASE &&
         get_size (path, "") + get_size (path, "-wal") > 0;
}

/* In a read-only folder SQLite cannot create the -shm that reading needs, so the file is opened as
 * immutable, which needs none. */
static char *
dup_uri (const char *path, const char *folder)
{
  g_autofree char *escaped = g_uri_escape_string (path, NULL, FALSE);
  gboolean immutable =
      g_access (folder, W_OK) != 0 && get_size (path, "") > 0 && get_size (path, "-wal") == 0;

  return g_strconcat ("file:", escaped, immutable ? "?immutable=1" : "", NULL);
}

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

RpsStore *
rps_store_open (const char *path, guint timeout, GError **error)
{
  g_autoptr (RpsStore) self = g_new0 (RpsStore, 1);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *uri = NULL;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    {
      /* Translators: %s is the system’s reason, such as “Permission denied”. */
      g_set_error (error, RPS_STORE_ERROR, RPS_STORE_ERROR_FAILED,
                   _ ("The history’s folder cannot be made: %s."), g_strerror (errno));
      return NULL;
    }

  uri = dup_uri (path, folder);
  self->had_wal = get_size (path, "-wal") > 0;
  rps_sql_check (self, is_truncated (path)
                           ? SQLITE_NOTADB
                           : sqlite3_open_v2 (uri, &self->db,
                                              SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE |
                                                  SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX,
                                              NULL));
  if (self->db != NULL)
    rps_store_set_timeout (self, timeout);
  rps_schema_prepare (self);

  return rps_sql_end (self, error) ? g_steal_pointer (&self) : NULL;
}

void
rps_store_close (RpsStore *self)
{
  sqlite3_close (self->db);
  g_free (self);
}

void
rps_store_set_timeout (RpsStore *self, guint milliseconds)
{
  sqlite3_busy_timeout (self->db, milliseconds);
}

/* The database is renamed last. Otherwise a failure could leave its -wal behind, for a new database
 * to pick up. */
static const char *const suffixes[] = { "-shm", "-wal", "" };

static gboolean
is_in_use (const char *path)
{
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *full = g_strconcat (path, suffixes[i], NULL);
      GStatBuf info;

      if (g_lstat (full, &info) == 0)
        return TRUE;
    }

  return FALSE;
}

char *
rps_store_set_aside (const char *path, GError **error)
{
  g_autofree char *new_path = NULL;

  for (guint n = 1; new_path == NULL || is_in_use (new_path); n++)
    {
      g_free (new_path);
      new_path = g_strdup_printf ("%s.damaged-%u", path, n);
    }

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *from = g_strconcat (path, suffixes[i], NULL);
      g_autofree char *to = g_strconcat (new_path, suffixes[i], NULL);

      if (g_rename (from, to) != 0 && errno != ENOENT)
        {
          /* Translators: %s is the system’s reason, such as “Permission denied”. */
          g_set_error (error, RPS_STORE_ERROR, RPS_STORE_ERROR_FAILED,
                       _ ("The history file is damaged, and cannot be set aside: %s."),
                       g_strerror (errno));
          return NULL;
        }
    }

  return g_steal_pointer (&new_path);
}
