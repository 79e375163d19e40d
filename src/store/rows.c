#include "store/rows.h"

#include <glib/gi18n.h>

#include "core/match.h"
#include "store/schema.h"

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

void
rps_rows_distrust (RpsStore *source, goffset size)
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

gboolean
rps_rows_copy (RpsStore *source, RpsStore *target)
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
