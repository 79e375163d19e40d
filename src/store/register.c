#include "store/register.h"

#include "core/faces.h"
#include "store/sql.h"

/* One of its sides is someone forgotten, and so is the other unless it is nobody or an opponent. */
#define IS_NOBODYS                                                                                 \
  "(first IN " RPS_SQL_FORGOTTEN " AND (second IS NULL OR second IN " RPS_SQL_FORGOTTEN ") "       \
  "OR first IS NULL AND second IN " RPS_SQL_FORGOTTEN ")"

/* The tournaments whose entrants are all forgotten. */
#define NAMELESS                                                                                   \
  "(SELECT id FROM tournaments t WHERE NOT EXISTS "                                                \
  "(SELECT 1 FROM entrants JOIN people p ON p.id = person WHERE tournament = t.id AND name NOTNULL))"

gboolean
rps_register_read_name (gpointer row, int column, RpsPlayer *person)
{
  const char *name = rps_sql_get_text (row, column);

  *person = (RpsPlayer){ 0 };
  if (name == NULL || !g_utf8_validate (name, -1, NULL))
    return sqlite3_column_type (row, column) == SQLITE_NULL;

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
      "FROM people WHERE latest >= 0 OR faced > 0 "
      "  OR id IN (SELECT person FROM entrants WHERE tournament = " RPS_SQL_LAST_TOURNAMENT ") "
      "ORDER BY latest DESC, id",
      "");
  RpsPlayer person;

  while (rps_sql_step (store, rows))
    if (rps_register_read_name (rows, 0, &person) && !rps_player_is_forgotten (&person))
      g_array_append_val (people, person);

  return people;
}

GHashTable *
rps_register_map_faces (RpsStore *store)
{
  GHashTable *faces = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (RpsStatement) rows =
      rps_sql_prepare (store, "SELECT name, face FROM people WHERE name NOTNULL", "");
  RpsPlayer person;
  guint face;

  while (rps_sql_step (store, rows))
    if (rps_register_read_name (rows, 0, &person))
      {
        person.face = rps_sql_get_number (rows, 1, RPS_N_FACES, &face) ? face : 0;
        g_hash_table_insert (faces, rps_name_fold (person.name),
                             GUINT_TO_POINTER (rps_faces_get_usual (&person)));
      }

  return faces;
}

gint64
rps_register_get_clearing (RpsStore *store)
{
  return rps_sql_run (store, "SELECT cleared FROM format", "");
}

gboolean
rps_register_find_regular (RpsStore *store, RpsPlayer *person)
{
  gint64 id = rps_sql_run (
      store,
      "SELECT first FROM (SELECT first FROM matches WHERE opponent IS NOT NULL ORDER BY id DESC LIMIT 1000) "
      "GROUP BY first ORDER BY count(*) DESC",
      "");

  return rps_register_read (store, id, person) && !rps_player_is_forgotten (person);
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

  return rps_sql_run (
      store, "INSERT INTO people (folded, name, named, face) VALUES (?, ?, ?, ?) RETURNING id",
      "ssiu", folded, person->name, g_get_real_time (), (guint) person->face);
}

void
rps_register_respell (RpsStore *store, const RpsPlayer *person)
{
  rps_sql_run (
      store,
      "UPDATE people SET name = ?1, named = max(?, named + 1) WHERE id = ? AND name != ?1 AND NOT renamed",
      "sii", person->name, g_get_real_time (), rps_register_find (store, person));
}

void
rps_register_set_face (RpsStore *store, const RpsPlayer *person)
{
  rps_sql_run (store, "UPDATE people SET face = ?, faced = max(?, faced + 1) WHERE id = ?", "uii",
               (guint) person->face, g_get_real_time (), rps_register_add (store, person));
}

void
rps_register_rename (RpsStore *store, gint64 id, const RpsPlayer *name, gboolean renamed)
{
  g_autofree char *folded = rps_name_fold (name->name);
  RpsPlayer before;

  /* A face that followed from the old name would go with it. */
  if (*folded == '\0')
    rps_sql_run (store, "UPDATE people SET face = 0, faced = 0 WHERE id = ?", "i", id);
  else if (rps_register_read (store, id, &before))
    rps_sql_run (store, "UPDATE people SET face = ? WHERE id = ? AND face NOT BETWEEN 1 AND ?",
                 "uiu", rps_faces_get_usual (&before), id, RPS_N_FACES);

  rps_register_merge (store, rps_register_find (store, name), id);
  rps_sql_run (
      store,
      "UPDATE people SET folded = nullif(?, ''), name = nullif(?, ''), renamed = ?, named = max(?, named + 1) "
      "WHERE id = ?",
      "ssuii", folded, name->name, renamed, g_get_real_time (), id);
}

void
rps_register_merge (RpsStore *store, gint64 id, gint64 into)
{
  static const char *const steps[] = {
    "UPDATE matches SET first = ?2 WHERE first = ?1",
    "UPDATE matches SET second = ?2 WHERE second = ?1",
    "UPDATE entrants SET person = ?2 WHERE person = ?1",
    "UPDATE aliases SET person = ?2 WHERE person = ?1",
    "REPLACE INTO aliases SELECT uid, ?2 FROM people WHERE id = ?1",
    "DELETE FROM people WHERE id = ?1 AND ?2",
  };

  for (guint i = 0; i < G_N_ELEMENTS (steps) && id != 0 && into != 0 && id != into; i++)
    rps_sql_run (store, steps[i], "ii", id, into);
}

gboolean
rps_register_read (RpsStore *store, gint64 id, RpsPlayer *person)
{
  g_autoptr (RpsStatement) row =
      rps_sql_prepare (store, "SELECT name FROM people WHERE id = ?", "i", id);

  return rps_sql_step (store, row) && rps_register_read_name (row, 0, person);
}

void
rps_register_replace_lost_names (RpsStore *store)
{
  rps_sql_run_script (
      store,
      "INSERT OR IGNORE INTO people (id, folded, name) SELECT id, 'player #' || id, 'Player #' || id "
      "FROM (SELECT first AS id FROM matches UNION SELECT second FROM matches) WHERE typeof(id) = 'integer'");
}

/* What is deleted is noted, so that an import can tell it from what was never here. A match against
 * someone whom release 2.0 forgot is erased for good, since they have no identity to go by. */
void
rps_register_prune (RpsStore *store)
{
  rps_sql_run_script (
      store,
      "INSERT INTO erased SELECT uid, first IS NULL OR coalesce(second, opponent) IS NULL, length(rounds) "
      "  FROM matches WHERE " IS_NOBODYS
      " ON CONFLICT DO UPDATE SET letters = max(letters, excluded.letters);"
      "DELETE FROM matches WHERE " IS_NOBODYS ";"
      "INSERT OR IGNORE INTO erased (uid) SELECT match FROM scores WHERE tournament IN " NAMELESS
      " AND reversals % 2;"
      "DELETE FROM tournaments WHERE id IN " NAMELESS ";"
      "DELETE FROM people WHERE name IS NOT NULL AND faced <= 0 "
      "  AND NOT EXISTS (SELECT 1 FROM matches WHERE first = people.id) "
      "  AND NOT EXISTS (SELECT 1 FROM matches WHERE second = people.id) "
      "  AND NOT EXISTS (SELECT 1 FROM entrants WHERE person = people.id)");
}
