#include "store/sql.h"

#include <glib/gi18n.h>

void
rps_sql_fail (RpsStore *store, RpsStoreError code, const char *message)
{
  if (store->error != NULL)
    return;

  store->error = g_error_new_literal (RPS_STORE_ERROR, code, message);

  /* Leave a damaged or newer file untouched: by default, closing writes the -wal into the file and
   * deletes the -wal. */
  if (store->db != NULL &&
      (code == RPS_STORE_ERROR_DAMAGED || (code == RPS_STORE_ERROR_NEWER && store->had_wal)))
    sqlite3_db_config (store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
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
    case SQLITE_ERROR: /* a table or a column is missing */
      rps_sql_fail (store, RPS_STORE_ERROR_DAMAGED, _ ("The history file is damaged."));
      break;
    case SQLITE_FULL:
      rps_sql_fail (store, RPS_STORE_ERROR_FAILED, _ ("The disk is full."));
      break;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
      rps_sql_fail (store, RPS_STORE_ERROR_FAILED, _ ("Another program has locked the history."));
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
      rps_sql_fail (store, RPS_STORE_ERROR_FAILED, sqlite3_errstr (code));
    }
}

static RpsStatement *
prepare (RpsStore *store, const char *sql, const char *types, va_list values)
{
  RpsStatement *statement = NULL;

  if (store->error == NULL)
    rps_sql_check (store, sqlite3_prepare_v2 (store->db, sql, -1, &statement, NULL));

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

  return statement;
}

RpsStatement *
rps_sql_prepare (RpsStore *store, const char *sql, const char *types, ...)
{
  RpsStatement *statement;
  va_list values;

  va_start (values, types);
  statement = prepare (store, sql, types, values);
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
  g_autoptr (RpsStatement) statement = NULL;
  va_list values;

  va_start (values, types);
  statement = prepare (store, sql, types, values);
  va_end (values);

  return rps_sql_step (store, statement) ? sqlite3_column_int64 (statement, 0) : 0;
}

void
rps_sql_run_script (RpsStore *store, const char *sql)
{
  if (store->error == NULL)
    rps_sql_check (store, sqlite3_exec (store->db, sql, NULL, NULL, NULL));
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

gboolean
rps_sql_end (RpsStore *store, GError **error)
{
  if (store->db != NULL && !sqlite3_get_autocommit (store->db))
    {
      rps_sql_run_script (store, "COMMIT");
      if (store->error != NULL)
        sqlite3_exec (store->db, "ROLLBACK", NULL, NULL, NULL);
    }

  if (store->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&store->error));

  return FALSE;
}
