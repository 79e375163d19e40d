#include "store/old/migration.h"

#include "store/branches.h"
#include "store/old/old-tournaments.h"
#include "store/register.h"
#include "store/schema.h"

/* Step N took version N to N + 1. People have such files, so these never change. */
static const char *const steps[] = {
  "CREATE TABLE people (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
  "  folded TEXT NOT NULL UNIQUE,\n"
  "  name TEXT NOT NULL,\n"
  "  last_match INTEGER NOT NULL DEFAULT 0,\n"
  "  forgotten INTEGER NOT NULL DEFAULT 0);"
  "CREATE TABLE matches (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
  "  started INTEGER NOT NULL,\n"
  "  mode TEXT NOT NULL,\n"
  "  length INTEGER NOT NULL,\n"
  "  throws INTEGER NOT NULL,\n"
  "  seed INTEGER NOT NULL,\n"
  "  first INTEGER NOT NULL REFERENCES people,\n"
  "  second INTEGER REFERENCES people,\n"
  "  opponent TEXT,\n"
  "  habit TEXT,\n"
  "  outcome TEXT NOT NULL DEFAULT 'open',\n"
  "  recency INTEGER NOT NULL DEFAULT 0);"
  "CREATE INDEX open_matches ON matches (recency) WHERE outcome = 'open';"
  "CREATE TABLE rounds (\n"
  "  match INTEGER NOT NULL REFERENCES matches,\n"
  "  number INTEGER NOT NULL,\n"
  "  throws TEXT NOT NULL,\n"
  "  PRIMARY KEY (match, number)) WITHOUT ROWID;",

  "CREATE TABLE tournaments (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
  "  tag INTEGER NOT NULL UNIQUE,\n"
  "  mode TEXT NOT NULL,\n"
  "  length INTEGER NOT NULL,\n"
  "  throws INTEGER NOT NULL);"
  "CREATE TABLE entrants (\n"
  "  tournament INTEGER NOT NULL REFERENCES tournaments (tag),\n"
  "  place INTEGER NOT NULL,\n"
  "  person INTEGER NOT NULL REFERENCES people,\n"
  "  PRIMARY KEY (tournament, place)) WITHOUT ROWID;"
  "ALTER TABLE matches ADD COLUMN tournament INTEGER;"
  "CREATE INDEX tournament_matches ON matches (tournament) WHERE tournament IS NOT NULL;",
};

static const char tables_of_3[] =
    "CREATE TABLE IF NOT EXISTS people (id INTEGER PRIMARY KEY, folded TEXT NOT NULL UNIQUE, "
    "  name TEXT NOT NULL, renamed INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE IF NOT EXISTS matches (id INTEGER PRIMARY KEY, uid NOT NULL, started NOT NULL, "
    "  played NOT NULL, mode NOT NULL, length NOT NULL, throws NOT NULL, seed NOT NULL, first, second, "
    "  opponent, habit, puzzle, tournament, outcome NOT NULL, rounds NOT NULL);"
    "CREATE TABLE IF NOT EXISTS erased (uid INTEGER PRIMARY KEY);"
    "CREATE TABLE IF NOT EXISTS tournaments (tag INTEGER PRIMARY KEY, drawn NOT NULL, system NOT NULL, "
    "  mode NOT NULL, length NOT NULL, throws NOT NULL);"
    "CREATE TABLE IF NOT EXISTS entrants (tournament NOT NULL, place NOT NULL, person, withdrawn NOT NULL)";

static const char set_old_tables_aside[] = "ALTER TABLE people RENAME TO old_people;"
                                           "ALTER TABLE matches RENAME TO old_matches;"
                                           "ALTER TABLE tournaments RENAME TO old_tournaments;"
                                           "ALTER TABLE entrants RENAME TO old_entrants";

/* Version 2 marked people as forgotten while Undo was on offer, and hid all that they were in. It
 * kept only the last draw. */
static const char prepare_2[] =
    "CREATE TEMP VIEW gone AS SELECT id FROM old_people WHERE forgotten;"
    "DELETE FROM old_matches WHERE first IN gone OR second IN gone;"
    "DELETE FROM old_tournaments WHERE tag IN (SELECT tournament FROM old_entrants WHERE person IN gone);"
    "DROP VIEW gone;"
    "DELETE FROM old_people WHERE forgotten;"
    "DELETE FROM old_tournaments WHERE id < (SELECT max(id) FROM old_tournaments);"
    "ALTER TABLE old_people ADD renamed DEFAULT 0;"
    "ALTER TABLE old_entrants ADD withdrawn DEFAULT 0;"
    "ALTER TABLE old_tournaments ADD system DEFAULT 'knockout';"
    "ALTER TABLE old_tournaments ADD drawn;"
    "UPDATE old_tournaments SET drawn = coalesce((SELECT min(started) FROM old_matches WHERE tournament = tag), "
    "  (SELECT max(started) FROM old_matches), 0)";

static const char prepare_3[] = "ALTER TABLE old_people ADD last_match DEFAULT 0;"
                                "ALTER TABLE erased RENAME TO old_erased;"
                                "DROP TABLE IF EXISTS format";

/* Today's rules for names can make several people one. The last of them to have played gives the
 * spelling and the id. */
static const char copy_people[] =
    "CREATE TEMP TABLE moved (id INTEGER PRIMARY KEY, was, name, renamed, last_match, person);"
    "INSERT INTO moved SELECT id, folded, tidy(name, id NOT IN (SELECT ifnull(first, 0) FROM old_matches)), "
    "  renamed, last_match, NULL FROM old_people;"
    "INSERT OR IGNORE INTO people (id, folded, name, renamed) "
    "  SELECT id, fold(name), name, renamed FROM moved ORDER BY renamed DESC, last_match DESC, id;"
    "UPDATE moved SET person = (SELECT id FROM people WHERE folded = fold(moved.name))";

/* An invalid match must stay invalid, so a gap between its rows of rounds becomes a "?". */
static const char copy_matches_of_2[] =
    "INSERT INTO matches SELECT m.id, "
    "  digest(m.id, started, mode, length, throws, seed, a.was, b.was, opponent), "
    "  started, recency, mode, length, throws, seed, ifnull(a.person, first), "
    "  ifnull(b.person, second), opponent, habit, NULL, tournament, outcome, "
    "  (SELECT ifnull(group_concat(throws, ''), '') "
    "     || iif(max(2 * number - 2 + length(throws)) != sum(length(throws)), '?', '') "
    "   FROM (SELECT number, throws FROM rounds WHERE match = m.id ORDER BY number)), 0 "
    "FROM old_matches m LEFT JOIN moved a ON a.id = first LEFT JOIN moved b ON b.id = second;"
    "DROP TABLE rounds";

static const char copy_matches_of_3[] =
    "INSERT INTO matches SELECT m.id, uid, started, played, mode, length, throws, seed, ifnull(a.person, first), "
    "  ifnull(b.person, second), opponent, habit, puzzle, tournament, outcome, rounds, 0 "
    "FROM old_matches m LEFT JOIN moved a ON a.id = first LEFT JOIN moved b ON b.id = second;"
    "INSERT INTO erased (uid, for_good) SELECT uid, true FROM old_erased;"
    "DROP TABLE old_erased";

/* A bracket had up to 64 lines. How far a tournament had got stands in for the count of an
 * entrant's moves, so that an older backup withdraws nobody. old-tournaments.h does the rest. */
static const char copy_tournaments[] =
    "INSERT INTO tournaments SELECT tag, tag, 1, drawn, system, mode, length, throws, true FROM old_tournaments;"
    "WITH progress AS MATERIALIZED (SELECT tournament, count(*) AS n FROM matches WHERE tournament GROUP BY 1), "
    "  places AS (SELECT tournament, place / 64 * 128 + place % 64 AS place, moved.person, withdrawn, "
    "    ifnull(n, 0) AS n FROM old_entrants LEFT JOIN progress USING (tournament) "
    "    LEFT JOIN moved ON id = old_entrants.person WHERE tournament IN (SELECT id FROM tournaments)) "
    "INSERT OR IGNORE INTO entrants SELECT tournament, place + 1, place, person, 0, "
    "  2 * n + (withdrawn OR person IS NULL), "
    "  iif(withdrawn < 0 AND person, " G_STRINGIFY (
        RPS_OLD_STEP_AWAY) ", max(0, withdrawn)) FROM places";

static const char drop_old_tables[] =
    "DROP TABLE old_entrants; DROP TABLE old_tournaments;"
    "DROP TABLE old_matches; DROP TABLE old_people; DROP TABLE moved";

/* Two copies of a history give a person the same identity, and no other history does. */
static const char identify_people[] =
    "UPDATE people SET uid = digest(folded, coalesce("
    "  (SELECT uid FROM (SELECT uid, started FROM matches WHERE first = people.id "
    "    UNION ALL SELECT uid, started FROM matches WHERE second = people.id ORDER BY started LIMIT 1)), "
    "  (SELECT min(tournament) FROM entrants WHERE person = people.id)))";

static const char *
get_name (sqlite3_value *value)
{
  const char *text = (const char *) sqlite3_value_text (value);

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

/* The SQL function tidy(name, side). It and fold(name) return invalid text unchanged. */
static void
tidy (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  RpsPlayer person;

  sqlite3_result_value (context, values[0]);
  if (get_name (values[0]) == NULL)
    return;

  person = rps_player_person (get_name (values[0]), sqlite3_value_int (values[1]));
  sqlite3_result_text (context, person.name, -1, SQLITE_TRANSIENT);
}

static void
fold (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  if (get_name (values[0]) != NULL)
    sqlite3_result_text (context, rps_name_fold (get_name (values[0])), -1, g_free);
  else
    sqlite3_result_value (context, values[0]);
}

/* An identity, from all that is the same in every copy of it. This too must never change. */
static void
digest (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *start = NULL;

  for (int i = 0; i < n_values; i++)
    {
      const guchar *text = sqlite3_value_text (values[i]);

      g_checksum_update (checksum, text, sqlite3_value_bytes (values[i]));
      g_checksum_update (checksum, (const guchar *) "\n", 1);
    }

  start = g_strndup (g_checksum_get_string (checksum), 16);
  sqlite3_result_int64 (context, g_ascii_strtoull (start, NULL, 16) >> 1);
}

static void
migrate (RpsStore *store, guint version)
{
  sqlite3_create_function (store->db, "tidy", 2, SQLITE_UTF8, NULL, tidy, NULL, NULL);
  sqlite3_create_function (store->db, "fold", 1, SQLITE_UTF8, NULL, fold, NULL, NULL);
  sqlite3_create_function (store->db, "digest", -1, SQLITE_UTF8, NULL, digest, NULL, NULL);

  for (guint step = version; step < G_N_ELEMENTS (steps); step++)
    rps_sql_run_script (store, steps[step]);

  rps_sql_run_script (store, version == 3 ? tables_of_3 : "");
  rps_sql_run_script (store, set_old_tables_aside);
  rps_sql_run_script (store, version == 3 ? prepare_3 : prepare_2);
  rps_schema_make_tables (store);
  rps_sql_run_script (store, copy_people);
  rps_sql_run_script (store, version == 3 ? copy_matches_of_3 : copy_matches_of_2);
  rps_sql_run_script (store, copy_tournaments);
  rps_sql_run_script (store, drop_old_tables);
}

void
rps_migration_make_tables (RpsStore *store, guint version)
{
  if (version == RPS_SCHEMA_VERSION)
    rps_schema_make_tables (store);
  else if (version == 3)
    rps_sql_run_script (store, tables_of_3);
  else
    for (guint i = 0; i < version && i < G_N_ELEMENTS (steps); i++)
      rps_sql_run_script (store, steps[i]);
}

gboolean
rps_migration_run (RpsStore *store, guint version)
{
  gboolean is_older = version > 0 && version < RPS_SCHEMA_VERSION;
  gboolean has_people = rps_schema_has_table (store, "people");

  if (is_older)
    migrate (store, version);

  rps_schema_complete (store);
  if (!has_people)
    rps_register_replace_lost_names (store);
  if (is_older)
    {
      rps_sql_run_script (store, identify_people);
      rps_old_tournaments_score (store);
      rps_register_prune (store);
    }

  /* This also gives a tournament back the scores that it has lost to damage. */
  rps_branches_tidy_all (
      store, is_older ? "SELECT tag FROM tournaments"
                      : "SELECT tag FROM tournaments WHERE tag IN (SELECT tournament FROM matches "
                        "WHERE tournament IS NOT NULL AND uid NOT IN (SELECT match FROM scores))");

  return is_older;
}
