#include "store/people.h"

#include "store/schema.h"

static gboolean
read_name (RpsStatement *row, RpsPlayer *person)
{
  const char *name = rps_sql_get_text (row, 0);

  if (name == NULL || !g_utf8_validate (name, -1, NULL))
    return FALSE;

  *person = rps_player_person (name, 0);

  return g_str_equal (person->name, name);
}

gint64
rps_people_find (RpsStore *store, const RpsPlayer *person)
{
  g_autofree char *folded = rps_name_fold (person->name);

  return rps_sql_run (store, "SELECT id FROM people WHERE folded = ? AND NOT forgotten", "s",
                      folded);
}

/* For a known person, this updates the name to the latest spelling. */
gint64
rps_people_add (RpsStore *store, const RpsPlayer *person)
{
  g_autofree char *folded = rps_name_fold (person->name);

  return rps_sql_run (store,
                      "INSERT INTO people (folded, name) VALUES (?, ?) "
                      "ON CONFLICT DO UPDATE SET name = excluded.name RETURNING id",
                      "ss", folded, person->name);
}

gboolean
rps_people_get (RpsStore *store, gint64 id, RpsPlayer *person)
{
  g_autoptr (RpsStatement) row =
      rps_sql_prepare (store, "SELECT name FROM people WHERE id = ?", "i", id);

  return rps_sql_step (store, row) && read_name (row, person);
}

GArray *
rps_people_list (RpsStore *store, GError **error)
{
  g_autoptr (GArray) people = g_array_new (FALSE, FALSE, sizeof (RpsPlayer));
  g_autoptr (RpsStatement) rows = NULL;
  RpsPlayer person;

  rps_schema_begin_reading (store);
  /* Also leave out anyone whom rps_people_erase_forgotten() would erase with the forgotten. */
  rows = rps_sql_prepare (
      store,
      "WITH gone AS (SELECT id FROM people WHERE forgotten), "
      "kept AS (SELECT first, second FROM matches "
      "  WHERE first NOT IN gone AND ifnull(second, 0) NOT IN gone) "
      "SELECT name FROM people WHERE NOT forgotten AND (NOT EXISTS (SELECT 1 FROM gone) "
      "  OR id IN (SELECT first FROM kept UNION SELECT second FROM kept "
      "    UNION SELECT person FROM entrants WHERE tournament NOT IN "
      "      (SELECT tournament FROM entrants WHERE person IN gone))) "
      "ORDER BY last_match DESC, id",
      "");

  while (rps_sql_step (store, rows))
    if (read_name (rows, &person))
      g_array_append_val (people, person);

  return rps_sql_end (store, error) ? g_steal_pointer (&people) : NULL;
}

gboolean
rps_people_get_standing (RpsStore *store, const RpsSetup *setup, RpsTally *standing, GError **error)
{
  const RpsPlayer *rival = &setup->players[RPS_SIDE_SECOND];
  g_autoptr (RpsStatement) row = NULL;

  rps_schema_begin_reading (store);
  row = rps_sql_prepare (
      store,
      "SELECT sum(outcome = iif(first = ?1, 'first', 'second')), "
      "sum(outcome = iif(first = ?1, 'second', 'first')), sum(outcome = 'draw') "
      "FROM matches WHERE throws = ?4 "
      "AND (first = ?1 AND (second = ?2 OR opponent = ?3) OR first = ?2 AND second = ?1)",
      "iisu", rps_people_find (store, &setup->players[RPS_SIDE_FIRST]),
      rps_people_find (store, rival),
      rival->opponent != NULL ? rps_opponent_kind_get_id (rival->opponent) : NULL, setup->n_throws);

  while (rps_sql_step (store, row))
    *standing = (RpsTally){ { sqlite3_column_int (row, 0), sqlite3_column_int (row, 1) },
                            sqlite3_column_int (row, 2) };

  return rps_sql_end (store, error);
}

gboolean
rps_people_forget (RpsStore *store, const RpsPlayer *person, GError **error)
{
  g_autofree char *folded = person != NULL ? rps_name_fold (person->name) : NULL;

  rps_schema_begin_writing (store);
  rps_sql_run (store, "UPDATE people SET forgotten = 1 WHERE ?1 IS NULL OR folded = ?1", "s",
               folded);

  return rps_sql_end (store, error);
}

gboolean
rps_people_bring_back (RpsStore *store, GError **error)
{
  rps_schema_begin_writing (store);
  rps_sql_run (store, "UPDATE people SET forgotten = 0", "");

  return rps_sql_end (store, error);
}

gboolean
rps_people_erase_forgotten (RpsStore *store, GError **error)
{
  rps_schema_begin_writing (store);
  if (rps_sql_run (store, "SELECT 1 FROM people WHERE forgotten", "") == 0)
    return rps_sql_end (store, error);

  /* Anyone who played only forgotten people is erased too. The checkpoint removes the erased names
   * from the -wal. */
  rps_sql_run_script (
      store, "DELETE FROM matches WHERE first IN (SELECT id FROM people WHERE forgotten) "
             "  OR second IN (SELECT id FROM people WHERE forgotten);"
             "DELETE FROM rounds WHERE match NOT IN (SELECT id FROM matches);"
             "DELETE FROM tournaments WHERE tag IN "
             "  (SELECT tournament FROM entrants JOIN people ON id = person WHERE forgotten);"
             "DELETE FROM entrants WHERE tournament NOT IN (SELECT tag FROM tournaments);"
             "DELETE FROM people WHERE forgotten OR id NOT IN (SELECT first FROM matches "
             "  UNION SELECT ifnull(second, 0) FROM matches UNION SELECT person FROM entrants);"
             "COMMIT; PRAGMA wal_checkpoint(TRUNCATE)");

  return rps_sql_end (store, error);
}
