/* The SQLite calls that the files in this folder share. A job is a list of statements that ends
 * with rps_sql_end(). The first error is kept in the store and makes the later calls do nothing, so
 * only the end of a job needs a check. */
#pragma once

#include <sqlite3.h>

#include "store/error.h"

/* The connection. store.h opens and closes it, and keeps these fields from its callers. */
typedef struct _RpsStore RpsStore;

struct _RpsStore
{
  sqlite3 *db;
  GError *error;
  gboolean had_wal; /* the -wal was not empty when the store was opened */
};

typedef sqlite3_stmt RpsStatement;

/* Binds a value for each letter of @types: "i" takes a gint64, "u" a guint, and "s" a string or
 * NULL, which is copied. */
RpsStatement *rps_sql_prepare (RpsStore *store, const char *sql, const char *types, ...);

/* Whether there is another row. */
gboolean rps_sql_step (RpsStore *store, RpsStatement *statement);

/* Runs a statement, and returns its first value, or 0. */
gint64 rps_sql_run (RpsStore *store, const char *sql, const char *types, ...);
void rps_sql_run_script (RpsStore *store, const char *sql);

/* NULL for a value that is not text, or has a null byte in it. */
const char *rps_sql_get_text (RpsStatement *statement, int column);

/* Whether a value is a whole number from 0 to @max. */
gboolean rps_sql_get_number (RpsStatement *statement, int column, guint max, guint *number);

/* Fails the job if @code is an SQLite error. Only a job's first failure is kept. */
void rps_sql_check (RpsStore *store, int code);
void rps_sql_fail (RpsStore *store, RpsStoreError code, const char *message);

/* Commits the open transaction, if any. After a failure it rolls back, and hands over the error. */
gboolean rps_sql_end (RpsStore *store, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsStatement, sqlite3_finalize)
