#include "store/import.h"

#include "store/reader.h"
#include "store/register.h"
#include "store/sql.h"
#include "store/tournament-import.h"
#include "store/tournaments.h"
#include "store/undo.h"

#define MATCHES_PER_REPORT 500

static guint
count_people (RpsStore *store)
{
  g_autoptr (GArray) people = rps_register_list (store);

  return people->len;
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
  g_autoptr (GHashTable) diverged = rps_tournament_import_run (store, copy->store);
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
    rps_sql_end (copy->store, &store->error);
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
