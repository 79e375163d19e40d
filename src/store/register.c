#include "store/register.h"

#include "store/sql.h"

static gboolean
read_name (RpsStatement *row, RpsPlayer *person)
{
  const char *name = rps_sql_get_text (row, 0);

  if (name == NULL || !g_utf8_validate (name, -1, NULL))
    return FALSE;

  *person = rps_player_person (name, 0);

  return g_str_equal (person->name, name);
}

GArray *
rps_register_list (RpsStore *store)
{
  GArray *people = g_array_new (FALSE, FALSE, sizeof (RpsPlayer));
  g_autoptr (RpsStatement) rows = rps_sql_prepare (
      store,
      "SELECT name, max(ifnull((SELECT max(started) FROM matches WHERE first = people.id), -1), "
      "  ifnull((SELECT max(started) FROM matches WHERE second = people.id), -1)) AS latest "
      "FROM people WHERE latest >= 0 "
      "  OR id IN (SELECT person FROM entrants WHERE tournament = " RPS_SQL_LAST_TOURNAMENT ") "
      "ORDER BY latest DESC, id",
      "");
  RpsPlayer person;

  while (rps_sql_step (store, rows))
    if (read_name (rows, &person))
      g_array_append_val (people, person);

  return people;
}

gint64
rps_register_find (RpsStore *store, const RpsPlayer *person)
{
  g_autofree char *folded = rps_name_fold (person->name);

  return *folded != '\0'
             ? rps_sql_run (store, "SELECT id FROM people WHERE folded = ?", "s", folded)
             : 0;
}

gint64
rps_register_add (RpsStore *store, const RpsPlayer *person)
{
  gint64 id = rps_register_find (store, person);
  g_autofree char *folded = NULL;

  if (id != 0 || person->name[0] == '\0')
    return id;

  folded = rps_name_fold (person->name);

  return rps_sql_run (store, "INSERT INTO people (folded, name) VALUES (?, ?) RETURNING id", "ss",
                      folded, person->name);
}

void
rps_register_respell (RpsStore *store, const RpsPlayer *person)
{
  rps_sql_run (store, "UPDATE people SET name = ?1 WHERE id = ? AND name != ?1 AND NOT renamed",
               "si", person->name, rps_register_find (store, person));
}

gboolean
rps_register_read (RpsStore *store, gint64 id, RpsPlayer *person)
{
  g_autoptr (RpsStatement) row =
      rps_sql_prepare (store, "SELECT name FROM people WHERE id = ?", "i", id);

  return rps_sql_step (store, row) && read_name (row, person);
}

void
rps_register_replace_lost_names (RpsStore *store)
{
  rps_sql_run_script (
      store,
      "INSERT OR IGNORE INTO people (id, folded, name) SELECT id, 'player #' || id, 'Player #' || id "
      "FROM (SELECT first AS id FROM matches UNION SELECT second FROM matches) WHERE typeof(id) = 'integer'");
}

void
rps_register_prune (RpsStore *store)
{
  rps_sql_run_script (
      store,
      "DELETE FROM tournaments WHERE NOT EXISTS (SELECT 1 FROM matches WHERE tournament = tag) "
      "  AND NOT EXISTS (SELECT 1 FROM entrants WHERE tournament = tag AND person IS NOT NULL);"
      "DELETE FROM people WHERE NOT EXISTS (SELECT 1 FROM matches WHERE first = people.id) "
      "  AND NOT EXISTS (SELECT 1 FROM matches WHERE second = people.id) "
      "  AND NOT EXISTS (SELECT 1 FROM entrants WHERE person = people.id)");
}
