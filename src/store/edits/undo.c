#include "store/edits/undo.h"

#include "core/tournament/admission.h"
#include "store/branches.h"
#include "store/register.h"
#include "store/schema.h"

/* These transactions can be large enough to change the file before their end. Its header is written
 * first, so that the journal has what journal.h goes by. */
#define BEGIN                                                                                      \
  RPS_SQL_LARGE_CACHE "BEGIN IMMEDIATE; PRAGMA user_version = " G_STRINGIFY (RPS_SCHEMA_VERSION)

/* The old_ tables have rows as they were before the edit, and the new_ ones how it left them. The
 * small tables are copied whole, and triggers watch the two that can be large. */
static const char begin_record[] = "CREATE TABLE undo.old_people AS SELECT * FROM people;"
                                   "CREATE TABLE undo.old_aliases AS SELECT * FROM aliases;"
                                   "CREATE TABLE undo.old_tournaments AS SELECT * FROM tournaments;"
                                   "CREATE TABLE undo.old_entrants AS SELECT * FROM entrants;"
                                   "CREATE TABLE undo.old_scores AS SELECT * FROM scores;"
                                   "CREATE TABLE undo.old_matches AS SELECT * FROM matches LIMIT 0;"
                                   "CREATE TABLE undo.old_erased (uid, for_good, letters);"
                                   "CREATE TABLE undo.new_matches (id, uid, n_letters, is_added);"
                                   "CREATE TABLE undo.new_erased (uid);"
                                   "CREATE UNIQUE INDEX undo.matches_once ON old_matches (id)";

#define KEEP_MATCH                                                                                 \
  "INSERT INTO old_matches SELECT * FROM matches WHERE id = old.id ON CONFLICT DO NOTHING"

static const char *const triggers[][2] = {
  { "BEFORE UPDATE ON matches", KEEP_MATCH },
  { "BEFORE DELETE ON matches", KEEP_MATCH },
  { "BEFORE DELETE ON erased",
    "INSERT INTO old_erased VALUES (old.uid, old.for_good, old.letters)" },
  { "AFTER INSERT ON erased", "INSERT INTO new_erased VALUES (new.uid)" },
  { "AFTER INSERT ON matches",
    "INSERT INTO new_matches VALUES (new.id, new.uid, length(new.rounds), true)" },
  { "AFTER UPDATE OF rounds ON matches",
    "INSERT INTO new_matches VALUES (new.id, new.uid, length(new.rounds), false)" },
};

static const char end_record[] =
    "DELETE FROM old_matches WHERE id >= (SELECT min(id) FROM new_matches WHERE is_added);"
    "CREATE TABLE undo.new_people AS SELECT uid, faced, uid NOT IN (SELECT uid FROM old_people) AS is_added "
    "  FROM (SELECT * FROM people EXCEPT SELECT * FROM old_people);"
    "CREATE TABLE undo.new_aliases AS SELECT uid FROM aliases EXCEPT SELECT uid FROM old_aliases;"
    "CREATE TABLE undo.new_tournaments AS SELECT id, tag, revision FROM tournaments;"
    "CREATE TABLE undo.new_leavers AS SELECT tournament, id, moves FROM entrants WHERE moves % 2 "
    "  INTERSECT SELECT tournament, id, moves + 1 FROM old_entrants";

/* People who come back may get new ids, so the record's rows are pointed at today's. */
static const char restore_people[] =
    "DELETE FROM aliases WHERE uid IN new_aliases OR uid IN (SELECT uid FROM new_people WHERE is_added);"
    "INSERT OR IGNORE INTO people SELECT NULL, uid, folded, name, renamed, named, face, faced FROM old_people;"
    "CREATE TEMP TABLE ids (was INTEGER PRIMARY KEY, uid, today);"
    "INSERT INTO ids SELECT id, uid, coalesce((SELECT id FROM people WHERE uid = o.uid), "
    "  (SELECT id FROM people WHERE folded = o.folded)) FROM old_people o;"
    "REPLACE INTO aliases SELECT a.uid, today FROM old_aliases a JOIN ids ON was = person "
    "  UNION SELECT uid, today FROM ids WHERE uid NOT IN (SELECT uid FROM people);"
    "UPDATE old_matches SET first = (SELECT today FROM ids WHERE was = first), "
    "  second = (SELECT today FROM ids WHERE was = second);"
    "UPDATE old_entrants SET person = (SELECT today FROM ids WHERE was = person);"
    "DROP TABLE ids";

/* The tags in gone_on have had a step since the edit, and those in touched only had the edit. One
 * that the edit deleted, and that is here again, comes back as a further branch. */
static const char restore_tournaments[] =
    "CREATE TEMP TABLE gone_on AS SELECT tag FROM tournaments WHERE (id, tag, revision) NOT IN new_tournaments;"
    "CREATE TEMP TABLE touched AS "
    "  SELECT tag FROM old_tournaments WHERE (id, tag, revision) NOT IN new_tournaments "
    "  UNION SELECT tag FROM new_tournaments WHERE (id, revision) NOT IN (SELECT id, revision FROM old_tournaments) "
    "  EXCEPT SELECT tag FROM gone_on;"
    "UPDATE old_tournaments SET drawn = t.drawn FROM tournaments t WHERE t.id = old_tournaments.id;"
    "DELETE FROM tournaments WHERE tag IN touched;"
    "CREATE TEMP TABLE back AS SELECT id AS was, iif(id IN (SELECT id FROM tournaments), random() | 1, id) AS today "
    "  FROM old_tournaments WHERE tag IN touched OR tag NOT IN (SELECT tag FROM new_tournaments);"
    "INSERT INTO tournaments SELECT today, tag, revision, drawn, system, mode, length, throws, favours_leavers "
    "  FROM old_tournaments JOIN back ON was = id;"
    "INSERT INTO entrants SELECT today, id, place, person, naming, moves, step FROM old_entrants JOIN back ON was = tournament;"
    "INSERT INTO scores SELECT today, match, first, second, play_off, outcome, first_wins, second_wins, reversals, step "
    "  FROM old_scores JOIN back ON was = tournament;"
    "DROP TABLE back;"
    "UPDATE entrants SET person = o.person "
    "  FROM old_entrants o JOIN old_tournaments b ON b.id = o.tournament JOIN tournaments t USING (tag) "
    "  WHERE (t.id, o.id, o.naming) = (entrants.tournament, entrants.id, entrants.naming) "
    "  AND entrants.person IS NOT o.person";

#define IS_UNDONE "ifnull(matches.tournament, 0) NOT IN gone_on"

/* A row is known by its id and its identity together, since the file may have been replaced. Where
 * a match that comes back is here again, the longer stands, as in entry.h. */
static const char restore_matches[] =
    "UPDATE matches SET first = o.first, second = o.second FROM old_matches o "
    "  WHERE (o.id, o.uid) = (matches.id, matches.uid);"
    "UPDATE matches SET rounds = o.rounds, outcome = o.outcome, played = o.played, helped = o.helped "
    "  FROM old_matches o WHERE o.id = matches.id AND " IS_UNDONE
    "  AND (matches.id, matches.uid, length(matches.rounds)) IN (SELECT id, uid, n_letters FROM new_matches);"
    "DELETE FROM matches WHERE " IS_UNDONE " AND (id, uid, length(rounds)) IN "
    "  (SELECT id, uid, n_letters FROM new_matches WHERE is_added);"
    "DELETE FROM old_matches WHERE id IN (SELECT o.id FROM old_matches o JOIN matches m USING (uid) "
    "  WHERE substr(m.rounds, 1, length(o.rounds)) = o.rounds);"
    "DELETE FROM matches WHERE id IN (SELECT m.id FROM old_matches o JOIN matches m USING (uid) "
    "  WHERE substr(o.rounds, 1, length(m.rounds)) = m.rounds);"
    "UPDATE old_matches SET id = NULL WHERE id IN (SELECT id FROM matches);"
    "INSERT INTO matches SELECT * FROM old_matches ORDER BY id NULLS LAST;"
    "INSERT OR IGNORE INTO erased SELECT * FROM old_erased;"
    "DELETE FROM erased WHERE uid IN new_erased;"
    "DELETE FROM people WHERE (uid, faced) IN (SELECT uid, faced FROM new_people WHERE is_added) "
    "  AND NOT EXISTS (SELECT 1 FROM matches WHERE first = people.id OR second = people.id) "
    "  AND NOT EXISTS (SELECT 1 FROM entrants WHERE person = people.id)";

void
rps_undo_begin (RpsStore *store)
{
  rps_sql_run_script (store, "ATTACH ':memory:' AS undo;" BEGIN);
  rps_sql_run_script (store, begin_record);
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

  rps_sql_run_script (store, end_record);
  rps_sql_run_script (store, "COMMIT");
  record = rps_sql_serialize (store, "undo");
  rps_sql_run_script (store, "DETACH undo");

  return record;
}

/* All give up their names first, since two may have swapped them. */
static void
restore_names (RpsStore *store, gboolean is_news)
{
  g_autoptr (GArray) uids = rps_sql_list (store, "SELECT uid FROM new_people WHERE NOT is_added");

  rps_sql_run_script (
      store,
      "UPDATE people SET folded = NULL WHERE uid IN (SELECT uid FROM new_people WHERE NOT is_added);"
      "CREATE INDEX undo.people_by_uid ON old_people (uid)");
  for (guint i = 0; i < uids->len; i++)
    {
      gint64 uid = g_array_index (uids, gint64, i);

      rps_register_merge (
          store,
          rps_sql_run (store,
                       "SELECT p.id FROM old_people o JOIN people p USING (folded) WHERE o.uid = ?",
                       "i", uid),
          rps_sql_run (store, "SELECT id FROM people WHERE uid = ?", "i", uid));
      rps_sql_run (
          store,
          "UPDATE people SET (folded, name, renamed, named) = (SELECT folded, name, renamed, "
          "  iif(?2, people.named + 1, named) FROM old_people WHERE uid = ?1) WHERE uid = ?1",
          "iu", uid, is_news);
    }

  /* A face that has been chosen since the edit stays. */
  rps_sql_run_script (
      store,
      "UPDATE people SET face = o.face, faced = o.faced FROM old_people o JOIN new_people n USING (uid) "
      "WHERE (n.uid, n.faced) = (people.uid, people.faced)");
}

/* Whoever had to withdraw for the edit is back, unless the tournament has passed them by. */
static void
readmit_leavers (RpsStore *store)
{
  g_autoptr (RpsStatement) rows = rps_sql_prepare (store, "SELECT * FROM new_leavers", "");
  RpsTournament tournament;

  while (rps_sql_step (store, rows))
    {
      int entrant = rps_tournaments_read (store, sqlite3_column_int64 (rows, 0), &tournament)
                        ? rps_tournament_find_id (&tournament, sqlite3_column_int64 (rows, 1))
                        : RPS_NOBODY;

      if (entrant != RPS_NOBODY &&
          tournament.entrants[entrant].n_moves == sqlite3_column_int64 (rows, 2) &&
          rps_admission_can_return (&tournament, entrant))
        {
          rps_admission_return (&tournament, entrant);
          rps_tournaments_write (store, &tournament);
        }
    }
}

gboolean
rps_undo_apply (RpsStore *store, GBytes *record, gboolean is_news)
{
  gboolean has_gone_on;

  rps_sql_run_script (store, "ATTACH ':memory:' AS undo");
  rps_sql_deserialize (store, "undo", g_bytes_get_data (record, NULL), g_bytes_get_size (record));
  rps_sql_run_script (store, BEGIN);
  restore_names (store, is_news);
  rps_sql_run_script (store, restore_people);
  rps_sql_run_script (store, restore_tournaments);
  rps_sql_run_script (store, restore_matches);
  has_gone_on = rps_sql_run (store,
                             "SELECT 1 FROM new_tournaments WHERE tag IN gone_on "
                             "AND (id, revision) NOT IN (SELECT id, revision FROM old_tournaments)",
                             "");
  readmit_leavers (store);
  rps_branches_merge_all (store, "SELECT tag FROM gone_on EXCEPT SELECT tag FROM new_tournaments");
  rps_branches_tidy_all (store, "SELECT tag FROM gone_on UNION SELECT tag FROM touched");
  rps_register_prune (store);
  rps_sql_run_script (store, "DROP TABLE gone_on; DROP TABLE touched; COMMIT; DETACH undo");

  return has_gone_on;
}
