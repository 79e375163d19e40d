#include "store/sql.h"

#include <errno.h>
#include <glib/gi18n.h>

static void
finalize (gpointer statement)
{
  sqlite3_finalize (statement);
}

RpsStore *
rps_sql_open (const char *uri, int flags)
{
  RpsStore *store = g_new0 (RpsStore, 1);

  store->statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, finalize);
  rps_sql_check (store, sqlite3_open_v2 (uri, &store->db,
                                         flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, NULL));

  /* Otherwise closing would write a -wal into its database, even a damaged or foreign one. */
  sqlite3_db_config (store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);

  return store;
}

void
rps_store_close (RpsStore *store)
{
  g_hash_table_unref (store->statements);
  sqlite3_close (store->db);
  g_clear_error (&store->error);
  g_free (store);
}

char *
rps_sql_dup_uri (const char *path, const char *parameters)
{
  g_autofree char *escaped = g_uri_escape_string (path, NULL, FALSE);

  return g_strconcat ("file:", g_path_is_absolute (path) ? "" : "./", escaped, "?", parameters,
                      NULL);
}

G_DEFINE_QUARK (rps_store_error, rps_store_error)

gboolean
rps_store_fail_with_errno (int number, GError **error)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s.", g_strerror (number));

  return FALSE;
}

void
rps_sql_fail (RpsStore *store, RpsStoreError code, const char *message)
{
  if (store->error == NULL)
    store->error = g_error_new_literal (RPS_STORE_ERROR, code, message);
}

/* For any other error, such as a column that another program has dropped. SQLite's message can
 * quote the file, so it is escaped and cut short. */
static void
fail_with_details (RpsStore *store)
{
  g_autofree char *details = g_strescape (sqlite3_errmsg (store->db), "\"");
  /* Translators: %s is a database’s own message, in English. */
  g_autofree char *message =
      g_strdup_printf (_ ("The file is not laid out as a history should be (%.80s)."), details);

  rps_sql_fail (store, RPS_STORE_ERROR_FOREIGN, message);
}

void
rps_sql_check (RpsStore *store, int code)
{
  switch (code)
    {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
      break;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_TOOBIG:
      rps_sql_fail (store, RPS_STORE_ERROR_DAMAGED, _ ("The history file is damaged."));
      break;
    case SQLITE_FULL:
      rps_sql_fail (store, RPS_STORE_ERROR_FAILED, _ ("The disk is full."));
      break;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
      rps_sql_fail (store, RPS_STORE_ERROR_LOCKED, _ ("Another program has locked the history."));
      break;
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN:
      rps_sql_fail (store, RPS_STORE_ERROR_FAILED,
                    _ ("The history or its folder is read-only, or out of reach."));
      break;
    case SQLITE_IOERR:
      rps_sql_fail (store, RPS_STORE_ERROR_FAILED, _ ("The disk is full or failing."));
      break;
    default:
      fail_with_details (store);
    }
}

static RpsStatement *
prepare (RpsStore *store, const char *sql)
{
  RpsStatement *statement = NULL;

  if (store->error == NULL)
    rps_sql_check (store, sqlite3_prepare_v2 (store->db, sql, -1, &statement, NULL));

  return statement;
}

static void
bind (RpsStore *store, RpsStatement *statement, const char *types, va_list values)
{
  for (int i = 0; types[i] != '\0' && statement != NULL; i++)
    {
      if (types[i] == 's')
        rps_sql_check (store, sqlite3_bind_text (statement, i + 1, va_arg (values, const char *),
                                                 -1, SQLITE_TRANSIENT));
      else if (types[i] == 'i')
        rps_sql_check (store, sqlite3_bind_int64 (statement, i + 1, va_arg (values, gint64)));
      else
        rps_sql_check (store,
                       sqlite3_bind_int64 (statement, i + 1, (gint64) va_arg (values, guint)));
    }
}

RpsStatement *
rps_sql_prepare (RpsStore *store, const char *sql, const char *types, ...)
{
  RpsStatement *statement = prepare (store, sql);
  va_list values;

  va_start (values, types);
  bind (store, statement, types, values);
  va_end (values);

  return statement;
}

gboolean
rps_sql_step (RpsStore *store, RpsStatement *statement)
{
  int code = store->error == NULL ? sqlite3_step (statement) : SQLITE_DONE;

  rps_sql_check (store, code);

  return code == SQLITE_ROW;
}

gint64
rps_sql_run (RpsStore *store, const char *sql, const char *types, ...)
{
  RpsStatement *statement = g_hash_table_lookup (store->statements, sql);
  gint64 value;
  va_list values;

  if (statement == NULL && (statement = prepare (store, sql)) != NULL)
    g_hash_table_insert (store->statements, g_strdup (sql), statement);

  va_start (values, types);
  bind (store, statement, types, values);
  va_end (values);

  value = rps_sql_step (store, statement) ? sqlite3_column_int64 (statement, 0) : 0;
  rps_sql_check (store, sqlite3_reset (statement));

  return value;
}

void
rps_sql_run_script (RpsStore *store, const char *sql)
{
  if (store->error == NULL)
    rps_sql_check (store, sqlite3_exec (store->db, sql, NULL, NULL, NULL));
}

GArray *
rps_sql_list (RpsStore *store, const char *sql)
{
  g_autoptr (RpsStatement) rows = prepare (store, sql);
  GArray *values = g_array_new (FALSE, FALSE, sizeof (gint64));

  while (rps_sql_step (store, rows))
    g_array_append_vals (values, (gint64[]){ sqlite3_column_int64 (rows, 0) }, 1);

  return values;
}

gboolean
rps_sql_is_sound (RpsStore *store)
{
  g_autoptr (RpsStatement) verdict = NULL;

  /* That way none of the file's own SQL is run. */
  sqlite3_exec (store->db, "PRAGMA ignore_check_constraints = ON", NULL, NULL, NULL);
  sqlite3_prepare_v2 (store->db, "PRAGMA quick_check (1)", -1, &verdict, NULL);

  return sqlite3_step (verdict) == SQLITE_ROW &&
         g_strcmp0 (rps_sql_get_text (verdict, 0), "ok") == 0;
}

void
rps_sql_vacuum (RpsStore *store)
{
  if (store->error == NULL)
    sqlite3_exec (store->db, "VACUUM", NULL, NULL, NULL);
}

const char *
rps_sql_get_text (RpsStatement *statement, int column)
{
  sqlite3_value *value = sqlite3_column_value (statement, column);
  const char *text =
      sqlite3_value_type (value) == SQLITE_TEXT ? (const char *) sqlite3_value_text (value) : NULL;

  return text != NULL && strlen (text) == (gsize) sqlite3_value_bytes (value) ? text : NULL;
}

gboolean
rps_sql_get_number (RpsStatement *statement, int column, guint max, guint *number)
{
  sqlite3_value *value = sqlite3_column_value (statement, column);
  gint64 whole = sqlite3_value_type (value) == SQLITE_INTEGER ? sqlite3_value_int64 (value) : -1;

  *number = whole;

  return whole >= 0 && whole <= max;
}

GBytes *
rps_sql_serialize (RpsStore *store, const char *name)
{
  sqlite3_int64 size;
  guchar *bytes = store->error == NULL ? sqlite3_serialize (store->db, name, &size, 0) : NULL;

  if (bytes == NULL)
    rps_sql_fail (store, RPS_STORE_ERROR_FAILED, g_strerror (ENOMEM));

  return bytes != NULL ? g_bytes_new_with_free_func (bytes, size, sqlite3_free, bytes) : NULL;
}

void
rps_sql_deserialize (RpsStore *store, const char *name, gconstpointer bytes, gsize size)
{
  guchar *copy = store->error == NULL ? sqlite3_malloc64 (size) : NULL;

  if (copy == NULL)
    rps_sql_fail (store, RPS_STORE_ERROR_FAILED, g_strerror (ENOMEM));
  else
    rps_sql_check (store, sqlite3_deserialize (
                              store->db, name, memcpy (copy, bytes, size), size, size,
                              SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
}

gboolean
rps_store_check (RpsStore *store, GError **error)
{
  if (store->error == NULL)
    return TRUE;

  if (!sqlite3_get_autocommit (store->db))
    sqlite3_exec (store->db, "ROLLBACK", NULL, NULL, NULL);
  g_propagate_error (error, g_steal_pointer (&store->error));

  return FALSE;
}
