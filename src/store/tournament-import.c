#include "store/tournament-import.h"

#include "store/sql.h"
#include "store/tournaments.h"

/* Whether @store has a match of the tournament that @other neither has nor has erased. */
static gboolean
has_new_match (RpsStore *store, RpsStore *other, gint64 tag)
{
  g_autoptr (RpsStatement) uids =
      rps_sql_prepare (store, "SELECT uid FROM matches WHERE tournament = ?", "i", tag);

  while (rps_sql_step (store, uids))
    if (!rps_sql_run (
            other, "SELECT 1 FROM matches WHERE uid = ?1 UNION SELECT 1 FROM erased WHERE uid = ?1",
            "i", (gint64) sqlite3_column_int64 (uids, 0)))
      return TRUE;

  return FALSE;
}

static gboolean
has_other_latecomer (RpsStore *store, RpsStore *other, gint64 tag)
{
  g_autoptr (RpsStatement) places =
      rps_sql_prepare (store, "SELECT place FROM entrants WHERE tournament = ?", "i", tag);

  while (rps_sql_step (store, places))
    if (!rps_sql_run (other, "SELECT 1 FROM entrants WHERE tournament = ? AND place = ?", "ii", tag,
                      (gint64) sqlite3_column_int64 (places, 0)))
      return TRUE;

  return FALSE;
}

/* Brings over entrant @i of the source's @tournament. Whoever has that place here keeps it, unless
 * they withdrew without playing and the source has a stand-in. Being forgotten is not brought over.
 */
static void
take_entrant (RpsStore *store, const RpsTournament *tournament, guint i)
{
  int withdrawn = rps_tournaments_encode_absence (tournament, i);
  gboolean keeps_name =
      rps_sql_run (store,
                   "SELECT 1 FROM entrants e WHERE tournament = ? AND place = ? "
                   "AND (? OR withdrawn <= 0 OR person IS NULL OR EXISTS (SELECT 1 FROM matches "
                   "  WHERE tournament = e.tournament AND person IN (first, second)))",
                   "iuu", tournament->tag, tournament->places[i], withdrawn != 0);

  if (!keeps_name)
    rps_tournaments_seat (store, tournament->tag, tournament->places[i],
                          &tournament->roster.people[i], withdrawn);
  else if (!rps_player_is_forgotten (&tournament->roster.people[i]))
    rps_sql_run (store, "UPDATE entrants SET withdrawn = ? WHERE tournament = ? AND place = ?",
                 "iiu", (gint64) withdrawn, tournament->tag, tournament->places[i]);
}

/* A match between two who were forgotten is erased too, but that is no reason to lose it here. */
static void
drop_taken_back (RpsStore *store, RpsStore *source, gint64 tag)
{
  g_autoptr (RpsStatement) rows =
      rps_sql_prepare (store,
                       "SELECT uid, place FROM matches JOIN entrants USING (tournament) "
                       "WHERE tournament = ? AND person IN (first, second) ORDER BY uid",
                       "i", tag);

  while (rps_sql_step (store, rows))
    {
      gint64 uid = sqlite3_column_int64 (rows, 0);

      if (rps_sql_run (source,
                       "SELECT 1 FROM erased, entrants WHERE uid = ? AND tournament = ? "
                       "AND place = ? AND person IS NOT NULL",
                       "iii", uid, tag, (gint64) sqlite3_column_int64 (rows, 1)))
        rps_sql_run (store, "DELETE FROM matches WHERE uid = ?", "i", uid);
    }
}

/* Brings over what happened to the tournament in @source. FALSE if it has gone on here too. */
static gboolean
catch_up (RpsStore *store, RpsStore *source, const RpsTournament *tournament)
{
  if (!has_new_match (source, store, tournament->tag))
    return TRUE;
  if (has_new_match (store, source, tournament->tag) ||
      has_other_latecomer (store, source, tournament->tag))
    return FALSE;

  drop_taken_back (store, source, tournament->tag);
  for (guint i = 0; i < tournament->roster.len; i++)
    take_entrant (store, tournament, i);

  return TRUE;
}

GHashTable *
rps_tournament_import_run (RpsStore *store, RpsStore *source)
{
  GHashTable *diverged = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (RpsStatement) tags = rps_sql_prepare (source, "SELECT tag FROM tournaments", "");
  RpsTournament tournament;
  gboolean is_under_way =
      rps_tournaments_load (store, 0, &tournament) && rps_tournament_get_next (&tournament) != NULL;
  gint64 latest = is_under_way ? MAX (1, tournament.opened - 1) : G_MAXINT64;

  while (rps_sql_step (source, tags))
    {
      if (!rps_tournaments_load (source, sqlite3_column_int64 (tags, 0), &tournament))
        continue;

      tournament.opened = MIN (tournament.opened, latest);

      if (rps_sql_run (store, "SELECT 1 FROM tournaments WHERE tag = ?", "i", tournament.tag))
        {
          if (!catch_up (store, source, &tournament))
            g_hash_table_add (diverged, g_memdup2 (&tournament.tag, sizeof tournament.tag));
        }
      else if (!rps_sql_run (store, "SELECT 1 FROM matches WHERE tournament = ?", "i",
                             tournament.tag))
        {
          /* Not if its matches are here without it: its entrants could then be forgotten people. */
          rps_tournaments_add (store, &tournament);
        }
    }

  return diverged;
}
