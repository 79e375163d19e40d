#include "store/transfer/import.h"

#include "store/edits/undo.h"
#include "store/reader.h"
#include "store/register.h"
#include "store/sql.h"
#include "store/tournaments.h"

#define MATCHES_PER_REPORT 500

static guint
count_people (RpsStore *store)
{
  g_autoptr (GArray) people = rps_register_list (store);

  return people->len;
}

/* Whether @list gives a key in @store that @find does not find in @other. Both take the @tag. */
static gboolean
has_more (RpsStore *store, const char *list, RpsStore *other, const char *find, gint64 tag)
{
  g_autoptr (RpsStatement) keys = rps_sql_prepare (store, list, "i", tag);

  while (rps_sql_step (store, keys))
    if (!rps_sql_run (other, find, "ii", tag, (gint64) sqlite3_column_int64 (keys, 0)))
      return TRUE;

  return FALSE;
}

/* Whether @store has a match of the tournament that @other neither has nor has erased. */
static gboolean
has_new_match (RpsStore *store, RpsStore *other, gint64 tag)
{
  return has_more (store, "SELECT uid FROM matches WHERE tournament = ?", other,
                   "SELECT 1 FROM matches WHERE uid = ?2 UNION SELECT 1 FROM erased WHERE uid = ?2",
                   tag);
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
      has_more (store, "SELECT place FROM entrants WHERE tournament = ?", source,
                "SELECT 1 FROM entrants WHERE tournament = ? AND place = ?", tournament->tag))
    return FALSE;

  drop_taken_back (store, source, tournament->tag);
  for (guint i = 0; i < tournament->roster.len; i++)
    take_entrant (store, tournament, i);

  return TRUE;
}

/* Call it before the matches are imported. A tournament that is under way here stays the last. One
 * that has been played on only in @source takes the latecomers and withdrawals that it had there,
 * and loses the matches that were taken back.
 *
 * Returns the set of the tags of those that have gone on in both. Their new matches must come as
 * single matches, or they would overturn the results here. */
static GHashTable *
import_tournaments (RpsStore *store, RpsStore *source)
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

/* Sets @people to the ids of those who hold the players' places in the match's tournament here,
 * whatever they are called now. Places are counted from 1 on the way, because 0 means no row. */
static gboolean
find_entrants (RpsStore *store, RpsStore *source, const RpsEntry *entry, gint64 *people)
{
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      const RpsPlayer *player = &rps_match_get_setup (entry->match)->players[side];
      gint64 number =
          rps_sql_run (source, "SELECT place + 1 FROM entrants WHERE tournament = ? AND person = ?",
                       "ii", entry->tournament, rps_register_find (source, player));

      if (!rps_sql_run (store, "SELECT 1 FROM entrants WHERE tournament = ? AND place = ? - 1",
                        "ii", entry->tournament, number))
        return FALSE;
      people[side] =
          rps_sql_run (store, "SELECT person FROM entrants WHERE tournament = ? AND place = ? - 1",
                       "ii", entry->tournament, number);
    }

  return TRUE;
}

/* So that, on a new computer too, an older backup does not bring erased matches back. */
static void
import_erased (RpsStore *store, RpsStore *source)
{
  g_autoptr (RpsStatement) uids = rps_sql_prepare (source, "SELECT uid FROM erased", "");

  while (rps_sql_step (source, uids))
    rps_sql_run (
        store,
        "INSERT OR IGNORE INTO erased SELECT ?1 WHERE NOT EXISTS (SELECT 1 FROM matches WHERE uid = ?1)",
        "i", (gint64) sqlite3_column_int64 (uids, 0));
}

static void
import_matches (RpsStore *store,
                RpsCopy *copy,
                guint *counts,
                RpsProgressFunc progress,
                gpointer data)
{
  g_autoptr (GHashTable) diverged = import_tournaments (store, copy->store);
  g_autoptr (RpsReader) reader = rps_reader_open (copy->store, (RpsQuery){ RPS_ORDER_STORED });
  guint n_matches = rps_copy_count_matches (copy);
  guint n_done = 0;

  for (RpsEntry *entry; store->error == NULL && (entry = rps_reader_next (reader)) != NULL;
       rps_entry_unref (entry))
    {
      gint64 people[RPS_N_SIDES];
      gboolean has_places;

      if (g_hash_table_contains (diverged, &entry->tournament))
        entry->tournament = 0;
      has_places = entry->tournament != 0 && find_entrants (store, copy->store, entry, people);
      counts[rps_entry_import (entry, store, has_places ? people : NULL)]++;
      if (++n_done % MATCHES_PER_REPORT == 0 && progress != NULL)
        progress ((double) n_done / n_matches, data);
    }
}

RpsImport
rps_import_run (RpsStore *store,
                RpsCopy *copy,
                RpsEdit *edit,
                RpsProgressFunc progress,
                gpointer data)
{
  RpsImport self = { .is_damaged = copy->is_damaged };
  guint counts[RPS_N_MERGES] = { 0 };
  guint n_people;

  rps_undo_begin (store);
  n_people = count_people (store);

  import_matches (store, copy, counts, progress, data);
  rps_tournaments_finish_stale_matches (store);
  import_erased (store, copy->store);
  if (store->error == NULL)
    rps_store_check (copy->store, &store->error);
  rps_register_prune (store);

  self.n_matches = counts[RPS_MERGE_ADDED];
  self.n_extended = counts[RPS_MERGE_EXTENDED];
  self.n_erased = counts[RPS_MERGE_ERASED];
  self.n_invalid = rps_reader_count_invalid (copy->store) + counts[RPS_MERGE_INVALID];
  self.n_people = MAX (count_people (store), n_people) - n_people;
  /* new_tournaments is a table of the undo record. */
  self.n_tournaments =
      rps_sql_run (store, "SELECT count(*) FROM tournaments WHERE tag IN new_tournaments", "");
  self.may_lack_rounds = copy->lacks_wal;
  edit->record = rps_undo_commit (store);

  return self;
}

gboolean
rps_import_has_changes (const RpsImport *self)
{
  return self->n_matches + self->n_extended + self->n_tournaments > 0;
}
