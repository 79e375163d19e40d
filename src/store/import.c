#include "store/import.h"

#include "store/people.h"
#include "store/reader.h"
#include "store/sql.h"
#include "store/tournaments.h"
#include "store/undo.h"

#define MATCHES_PER_REPORT 500

static guint
count_people (RpsStore *store)
{
  g_autoptr (GArray) people = rps_people_list (store);

  return people->len;
}

/* One whose matches are here without its draw is left so. Its draw could name forgotten people. */
static void
import_tournaments (RpsStore *store, RpsStore *source)
{
  g_autoptr (RpsStatement) tags = rps_sql_prepare (source, "SELECT tag FROM tournaments", "");
  RpsDraw draw;

  while (rps_sql_step (source, tags))
    if (rps_tournaments_load (source, sqlite3_column_int64 (tags, 0), &draw) &&
        !rps_sql_run (store, "SELECT 1 FROM matches WHERE tournament = ?", "i", draw.tag))
      rps_tournaments_add (store, &draw);
}

static void
import_matches (RpsStore *store,
                RpsCopy *copy,
                guint *counts,
                RpsProgressFunc progress,
                gpointer data)
{
  g_autoptr (RpsReader) reader = rps_reader_open (copy->store, (RpsQuery){ RPS_ORDER_STORED });
  guint n_matches = rps_copy_count_matches (copy);
  guint n_done = 0;

  for (RpsEntry *entry; store->error == NULL && (entry = rps_reader_next (reader)) != NULL;
       rps_entry_unref (entry))
    {
      counts[rps_entry_import (entry, store)]++;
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

  import_tournaments (store, copy->store);
  import_matches (store, copy, counts, progress, data);
  if (store->error == NULL)
    rps_sql_end (copy->store, &store->error);
  rps_people_prune (store);

  self.n_matches = counts[RPS_MERGE_ADDED];
  self.n_extended = counts[RPS_MERGE_EXTENDED];
  self.n_erased = counts[RPS_MERGE_ERASED];
  self.n_invalid = rps_reader_count_invalid (copy->store);
  self.n_people = MAX (count_people (store), n_people) - n_people;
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
