/* The SQLite calls that the files in this folder share. The first error is kept in the store and
 * makes the later calls do nothing, so only the end of a job needs a check. */
#pragma once

#include <sqlite3.h>

#include "store/connection.h"

struct _RpsStore
{
  sqlite3 *db;
  GError *error;
  guint n_invalid;        /* see reader.h */
  gint64 budget;          /* see copy.c */
  GHashTable *statements; /* those of rps_sql_run(), by their text */
};

/* For a job that can write all of the file. Reading keeps to SQLite's 2 MB. */
#define RPS_SQL_LARGE_CACHE "PRAGMA cache_size = -16384;"

typedef sqlite3_stmt RpsStatement;

/* Connects to @uri with these @flags of sqlite3_open_v2(). A failure is kept in the store. */
RpsStore *rps_sql_open (const char *uri, int flags);

/* The URI of the file at @path, with @parameters such as "mode=ro". The caller frees it. */
char *rps_sql_dup_uri (const char *path, const char *parameters);

/* Binds a value for each letter of @types: "i" takes a gint64, "u" a guint, and "s" a string or
 * NULL, which is copied. */
RpsStatement *rps_sql_prepare (RpsStore *store, const char *sql, const char *types, ...);

/* Whether there is another row. */
gboolean rps_sql_step (RpsStore *store, RpsStatement *statement);

/* Runs a statement, and returns its first value, or 0. It stays prepared for the next time. */
gint64 rps_sql_run (RpsStore *store, const char *sql, const char *types, ...);
void rps_sql_run_script (RpsStore *store, const char *sql);

/* The first value of each row, as an array of gint64, for when the tables are about to change. */
GArray *rps_sql_list (RpsStore *store, const char *sql);

/* Whether every page is in its place, and can be read. Finding out is no failure of the job. */
gboolean rps_sql_is_sound (RpsStore *store);

/* Rewrites the file without its unused space. A failure, as on a full disk, is ignored. */
void rps_sql_vacuum (RpsStore *store);

/* NULL for a value that is not text, or has a null byte in it. */
const char *rps_sql_get_text (RpsStatement *statement, int column);

/* Whether a value is a whole number from 0 to @max. */
gboolean rps_sql_get_number (RpsStatement *statement, int column, guint max, guint *number);

/* Fails the job if @code is an SQLite error. Only a job's first failure is kept. */
void rps_sql_check (RpsStore *store, int code);
void rps_sql_fail (RpsStore *store, RpsStoreError code, const char *message);

/* The bytes of the attached database with this @name, or NULL after a failure. */
GBytes *rps_sql_serialize (RpsStore *store, const char *name);

/* Puts a copy of such @bytes in the place of that database. */
void rps_sql_deserialize (RpsStore *store, const char *name, gconstpointer bytes, gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsStatement, sqlite3_finalize)
