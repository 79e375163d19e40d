#include "store/transfer/import.h"

#include "store/branches.h"
#include "store/edits/undo.h"
#include "store/reader.h"
#include "store/register.h"
#include "store/schema.h"
#include "store/transfer/import-tournaments.h"

#define MATCHES_PER_REPORT 500

#define HAS_NAME                                                                                   \
  "EXISTS (SELECT 1 FROM people WHERE id = ?2 AND name NOTNULL UNION ALL SELECT 1 FROM people WHERE id = ?3 AND name NOTNULL)"

static guint
count_people (RpsStore *store)
{
  g_autoptr (GArray) people = rps_register_list (store);

  return people->len;
}

/* So that, on a new computer too, an older backup does not bring erased matches back. */
static void
import_erased (RpsStore *store, RpsStore *source)
{
  g_autoptr (RpsStatement) uids =
      rps_sql_prepare (source, "SELECT uid, for_good, letters FROM erased", "");

  while (rps_sql_step (source, uids))
    rps_sql_run (
        store,
        "INSERT OR IGNORE INTO erased SELECT ?1, ?, ? WHERE NOT EXISTS (SELECT 1 FROM matches WHERE uid = ?1)",
        "iui", (gint64) sqlite3_column_int64 (uids, 0), sqlite3_column_int (uids, 1) != 0,
        (gint64) sqlite3_column_int64 (uids, 2));

  /* A draw that was made again goes here too, unless something has happened in it. */
  rps_sql_run_script (
      store,
      "DELETE FROM tournaments AS t WHERE tag IN (SELECT uid FROM erased) "
      "AND NOT EXISTS (SELECT 1 FROM scores WHERE tournament = t.id) "
      "AND 2 <= (SELECT count(*) FROM entrants WHERE tournament = t.id AND place NOTNULL AND moves % 2 = 0)");
}

/* Whether the match is to be here, between the people with these @ids. In a tournament they are
 * changed to those who have its places. */
static gboolean
is_wanted (RpsStore *store, const RpsEntry *entry, gint64 *ids)
{
  if (entry->tournament != 0 &&
      rps_sql_run (store, "SELECT 1 FROM scores WHERE match = ?", "i", entry->uid))
    {
      ids[RPS_SIDE_FIRST] =
          rps_sql_run (store, "SELECT " RPS_SQL_ENTRANT ("first", "?"), "i", entry->uid);
      ids[RPS_SIDE_SECOND] =
          rps_sql_run (store, "SELECT " RPS_SQL_ENTRANT ("second", "?"), "i", entry->uid);
      return rps_sql_run (store, "SELECT NOT " RPS_SQL_IS_TAKEN_BACK ("?1", "?4") " AND " HAS_NAME,
                          "iiis", entry->uid, ids[RPS_SIDE_FIRST], ids[RPS_SIDE_SECOND],
                          rps_schema_get_outcome_id (entry->saved_outcome));
    }

  return rps_sql_run (
      store, "SELECT NOT EXISTS (SELECT 1 FROM erased WHERE uid = ?1 AND for_good) AND " HAS_NAME,
      "iii", entry->uid, ids[RPS_SIDE_FIRST], ids[RPS_SIDE_SECOND]);
}

static void
import_matches (RpsStore *store,
                RpsCopy *copy,
                const RpsPeopleImport *people,
                guint *counts,
                RpsProgressFunc progress,
                gpointer data)
{
  g_autoptr (RpsReader) reader = rps_reader_open (copy->store, (RpsQuery){ RPS_ORDER_STORED });
  guint n_matches = rps_copy_count_matches (copy);
  gboolean had_matches = rps_sql_run (store, "SELECT 1 FROM matches", "");
  guint n_done = 0;

  for (const RpsEntry *entry; store->error == NULL && (entry = rps_reader_peek (reader)) != NULL;)
    {
      gint64 ids[RPS_N_SIDES];

      for (RpsSide side = 0; side < RPS_N_SIDES; side++)
        ids[side] = rps_people_import_find (people, rps_reader_get_person (reader, side));

      if (!had_matches || !rps_entry_is_stored (entry, store, ids))
        counts[rps_entry_import (
            entry, store, is_wanted (store, entry, ids) ? ids : (gint64[RPS_N_SIDES]){ 0 })]++;
      if (++n_done % MATCHES_PER_REPORT == 0 && progress != NULL)
        progress ((double) n_done / n_matches, data);
    }
}

/* The old_ tables are those of the undo record. */
static void
count_changes (RpsImport *self, RpsStore *store)
{
  self->n_tournaments = rps_sql_run (
      store, "SELECT count(*) FROM tournaments WHERE id NOT IN (SELECT id FROM old_tournaments)",
      "");
  self->n_changed_tournaments = rps_sql_run (
      store,
      "SELECT count(*) FROM old_tournaments o LEFT JOIN tournaments t USING (id) WHERE t.revision IS NOT o.revision",
      "");
  self->n_faces = rps_sql_run (
      store,
      "SELECT count(*) FROM old_people o JOIN people p USING (id) WHERE p.faced > o.faced AND p.face != o.face",
      "");
  self->n_taken_back =
      rps_sql_run (store,
                   "SELECT count(*) FROM old_matches WHERE " RPS_SQL_IS_TAKEN_BACK (
                       "uid", "old_matches.outcome"),
                   "");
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
  RpsPeopleImport people;
  guint n_people;

  rps_undo_begin (store);
  n_people = count_people (store);
  people = rps_import_people (store, copy->store, edit);
  self.n_overfull = rps_import_tournaments (store, copy->store, &people);
  import_matches (store, copy, &people, counts, progress, data);
  rps_branches_merge_all (store, "SELECT DISTINCT tag FROM tournaments");
  import_erased (store, copy->store);
  g_hash_table_unref (people.rows);
  if (store->error == NULL)
    rps_store_check (copy->store, &store->error);
  rps_register_prune (store);

  self.n_matches = counts[RPS_MERGE_ADDED];
  self.n_extended = counts[RPS_MERGE_EXTENDED];
  self.n_erased = counts[RPS_MERGE_ERASED];
  self.n_invalid = rps_reader_count_invalid (copy->store) + counts[RPS_MERGE_INVALID];
  self.n_people = MAX (count_people (store) + people.n_forgotten, n_people) - n_people;
  self.n_renamed = people.n_renamed;
  self.n_forgotten = people.n_forgotten;
  self.may_lack_rounds = copy->lacks_wal;
  count_changes (&self, store);
  edit->record = rps_undo_commit (store);

  /* As after Forget, so that no copy of a name lingers. */
  if (self.n_forgotten > 0)
    rps_sql_vacuum (store);

  return self;
}

gboolean
rps_import_has_changes (const RpsImport *self)
{
  return self->n_matches + self->n_extended + self->n_people + self->n_tournaments +
             self->n_changed_tournaments + self->n_renamed + self->n_forgotten + self->n_faces >
         0;
}
