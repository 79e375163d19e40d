#include "store/edits/undo.h"

#include "store/register.h"
#include "store/sql.h"
#include "store/tournaments.h"

/* The old_ tables get each row as it first was. new_matches has how the edit left a match. */
static const char make_record[] =
    "CREATE TABLE undo.old_people (id INTEGER PRIMARY KEY, folded, name, renamed);"
    "INSERT INTO old_people SELECT * FROM people;"
    "CREATE TABLE undo.old_matches AS SELECT * FROM matches LIMIT 0;"
    "CREATE TABLE undo.old_entrants AS SELECT * FROM entrants LIMIT 0;"
    "CREATE TABLE undo.old_tournaments AS SELECT * FROM tournaments LIMIT 0;"
    "CREATE TABLE undo.old_erased (uid);"
    "CREATE TABLE undo.new_matches (id, uid, n_letters, is_added);"
    "CREATE TABLE undo.new_tournaments (tag);"
    "CREATE TABLE undo.new_entrants (tournament, place);"
    "CREATE TABLE undo.new_erased (uid);"
    "CREATE UNIQUE INDEX undo.matches_once ON old_matches (id);"
    "CREATE UNIQUE INDEX undo.entrants_once ON old_entrants (tournament, place)";

#define KEEP_MATCH                                                                                 \
  "INSERT INTO old_matches SELECT * FROM matches WHERE id = old.id ON CONFLICT DO NOTHING"
#define KEEP_ENTRANT                                                                               \
  "INSERT INTO old_entrants SELECT * FROM entrants "                                               \
  "WHERE tournament = old.tournament AND place = old.place ON CONFLICT DO NOTHING"

static const char *const triggers[][2] = {
  { "BEFORE UPDATE ON matches", KEEP_MATCH },
  { "BEFORE DELETE ON matches", KEEP_MATCH },
  { "BEFORE UPDATE ON entrants", KEEP_ENTRANT },
  { "BEFORE DELETE ON entrants", KEEP_ENTRANT },
  { "BEFORE DELETE ON erased", "INSERT INTO old_erased VALUES (old.uid)" },
  { "BEFORE DELETE ON tournaments",
    "INSERT INTO old_tournaments SELECT * FROM tournaments WHERE tag = old.tag" },
  { "AFTER INSERT ON erased", "INSERT INTO new_erased VALUES (new.uid)" },
  { "AFTER INSERT ON entrants", "INSERT INTO new_entrants VALUES (new.tournament, new.place)" },
  { "AFTER INSERT ON tournaments", "INSERT INTO new_tournaments VALUES (new.tag)" },
  { "AFTER INSERT ON matches",
    "INSERT INTO new_matches VALUES (new.id, new.uid, length(new.rounds), true)" },
  { "AFTER UPDATE OF rounds ON matches",
    "INSERT INTO new_matches VALUES (new.id, new.uid, length(new.rounds), false)" },
};

/* People who come back may get new ids, so the record's rows are pointed at today's. */
static const char restore_people[] =
    "INSERT OR IGNORE INTO people (folded, name, renamed) SELECT folded, name, renamed FROM old_people;"
    "CREATE TEMP VIEW ids AS "
    "  SELECT o.id AS was, p.id AS today FROM old_people o JOIN people p USING (folded);"
    "UPDATE old_matches SET first = (SELECT today FROM ids WHERE was = first), "
    "  second = (SELECT today FROM ids WHERE was = second);"
    "UPDATE old_entrants SET person = (SELECT today FROM ids WHERE was = person);"
    "DROP VIEW ids";

/* A row is known by its id and its identity together, since the file may have been replaced. Where
 * a match that comes back is here again, the longer stands, as in entry.h. */
static const char restore_matches[] =
    "UPDATE matches SET first = o.first, second = o.second FROM old_matches o "
    "  WHERE (o.id, o.uid) = (matches.id, matches.uid);"
    "UPDATE matches SET rounds = o.rounds, outcome = o.outcome, played = o.played FROM old_matches o "
    "  WHERE o.id = matches.id AND (matches.id, matches.uid, length(matches.rounds)) IN "
    "    (SELECT id, uid, n_letters FROM new_matches);"
    "DELETE FROM matches WHERE (id, uid, length(rounds)) IN "
    "  (SELECT id, uid, n_letters FROM new_matches WHERE is_added);"
    "DELETE FROM old_matches WHERE id IN (SELECT o.id FROM old_matches o JOIN matches m USING (uid) "
    "  WHERE substr(m.rounds, 1, length(o.rounds)) = o.rounds);"
    "DELETE FROM matches WHERE id IN (SELECT m.id FROM old_matches o JOIN matches m USING (uid) "
    "  WHERE substr(o.rounds, 1, length(m.rounds)) = m.rounds);"
    "UPDATE old_matches SET id = NULL WHERE id IN (SELECT id FROM matches);"
    "INSERT INTO matches SELECT * FROM old_matches ORDER BY id NULLS LAST;"
    "INSERT OR IGNORE INTO erased SELECT * FROM old_erased;"
    "DELETE FROM erased WHERE uid IN new_erased";

#define WAS_AWAY G_STRINGIFY (RPS_WAS_AWAY)

static const char restore_tournaments[] =
    "INSERT OR IGNORE INTO tournaments SELECT * FROM old_tournaments;"
    "UPDATE old_entrants SET withdrawn = " WAS_AWAY " FROM entrants e "
    "  WHERE (e.tournament, e.place) = (old_entrants.tournament, old_entrants.place) "
    "  AND e.person IS NOT old_entrants.person AND NOT old_entrants.withdrawn;"
    "REPLACE INTO entrants SELECT * FROM old_entrants WHERE tournament IN (SELECT tag FROM tournaments);"
    "DELETE FROM tournaments WHERE tag IN new_tournaments "
    "  AND NOT EXISTS (SELECT 1 FROM matches WHERE tournament = tag)";

/* Latecomers whom an import brought all stay if any of them has played since. */
static const char remove_latecomers[] =
    "DELETE FROM entrants WHERE (tournament, place) IN new_entrants "
    "  AND tournament NOT IN new_tournaments AND tournament NOT IN "
    "    (SELECT tournament FROM entrants JOIN matches USING (tournament) "
    "     WHERE (tournament, place) IN new_entrants AND person IN (first, second))";

void
rps_undo_begin (RpsStore *store)
{
  rps_sql_run_script (store, "ATTACH ':memory:' AS undo; BEGIN IMMEDIATE");
  rps_sql_run_script (store, make_record);

  for (guint i = 0; i < G_N_ELEMENTS (triggers); i++)
    {
      g_autofree char *sql = g_strdup_printf ("CREATE TEMP TRIGGER undo_%u %s BEGIN %s; END", i,
                                              triggers[i][0], triggers[i][1]);

      rps_sql_run_script (store, sql);
    }
}

GBytes *
rps_undo_commit (RpsStore *store)
{
  GBytes *record;

  for (guint i = 0; i < G_N_ELEMENTS (triggers); i++)
    {
      g_autofree char *sql = g_strdup_printf ("DROP TRIGGER undo_%u", i);

      rps_sql_run_script (store, sql);
    }

  rps_sql_run_script (store, "COMMIT");
  record = rps_sql_serialize (store, "undo");
  rps_sql_run_script (store, "DETACH undo");

  return record;
}

void
rps_undo_apply (RpsStore *store, GBytes *record)
{
  gsize size = g_bytes_get_size (record);

  rps_sql_run_script (store, "ATTACH ':memory:' AS undo");
  rps_sql_deserialize (store, "undo", g_bytes_get_data (record, NULL), size);

  rps_sql_run_script (store, "BEGIN IMMEDIATE");
  rps_sql_run_script (store, restore_people);
  rps_sql_run_script (store, restore_matches);
  rps_sql_run_script (store, restore_tournaments);
  rps_sql_run_script (store, remove_latecomers);
  rps_tournaments_finish_stale_matches (store);
  rps_register_prune (store);
  rps_sql_run_script (store, "COMMIT; DETACH undo");
}
