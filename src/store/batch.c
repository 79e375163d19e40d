#include "store/batch.h"

#include "store/branches.h"
#include "store/register.h"
#include "store/sql.h"

RpsBatch *
rps_batch_new (void)
{
  RpsBatch *self = g_new (RpsBatch, 1);

  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) rps_entry_unref);
  self->tournaments = g_array_new (FALSE, FALSE, sizeof (RpsTournament));
  self->faces = g_array_new (FALSE, FALSE, sizeof (RpsPlayer));
  self->differs = FALSE;

  return self;
}

void
rps_batch_free (RpsBatch *self)
{
  g_ptr_array_unref (self->entries);
  g_array_unref (self->tournaments);
  g_array_unref (self->faces);
  g_free (self);
}

/* Deletes the tournaments in which nothing was played or decided, and whose people are in the last
 * one, all or all but one. So one that is made again to correct a name leaves nothing behind. */
static void
drop_remade (RpsStore *store)
{
  g_autoptr (GArray) ids = rps_sql_list (
      store,
      "SELECT id FROM tournaments t WHERE id != " RPS_SQL_LAST_TOURNAMENT
      "  AND NOT EXISTS (SELECT 1 FROM scores WHERE tournament = t.id) "
      "  AND 1 >= (SELECT count(*) FROM (SELECT person FROM entrants WHERE tournament = t.id AND person "
      "    EXCEPT SELECT person FROM entrants WHERE tournament = " RPS_SQL_LAST_TOURNAMENT "))");
  RpsTournament remade;

  for (guint i = 0; i < ids->len; i++)
    if (rps_tournaments_load (store, g_array_index (ids, gint64, i), &remade) &&
        rps_tournament_is_open (&remade))
      {
        rps_sql_run (store, "DELETE FROM tournaments WHERE id = ?", "i", remade.id);
        rps_sql_run (store, "INSERT OR IGNORE INTO erased (uid) VALUES (?)", "i", remade.tag);
      }
}

static void
save_tournament (RpsBatch *self, RpsStore *store, const RpsTournament *tournament)
{
  gboolean is_new =
      !rps_sql_run (store, "SELECT 1 FROM tournaments WHERE tag = ?", "i", tournament->tag);

  self->differs |=
      !rps_branches_save (store, tournament) ||
      rps_sql_run (
          store,
          "SELECT 1 FROM scores WHERE tournament = ? AND reversals % 2 = 0 "
          "AND match NOT IN (SELECT uid FROM matches) AND match NOT IN (SELECT uid FROM erased)",
          "i", tournament->id);

  for (guint i = 0; i < tournament->roster.len && is_new; i++)
    rps_register_respell (store, &tournament->roster.people[i]);
  if (is_new)
    drop_remade (store);
}

gboolean
rps_batch_write (RpsBatch *self, RpsStore *store)
{
  g_autoptr (GHashTable) tags = g_hash_table_new (g_int64_hash, g_int64_equal);
  GHashTableIter iter;
  gpointer tag;

  if (self->entries->len + self->tournaments->len + self->faces->len == 0)
    return TRUE;

  rps_sql_run_script (store, "BEGIN IMMEDIATE");
  for (guint i = 0; i < self->entries->len; i++)
    {
      RpsEntry *entry = self->entries->pdata[i];

      rps_entry_save (entry, store);
      if (entry->tournament != 0)
        g_hash_table_add (tags, &entry->tournament);
    }

  for (guint i = 0; i < self->tournaments->len; i++)
    {
      save_tournament (self, store, &g_array_index (self->tournaments, RpsTournament, i));
      g_hash_table_add (tags, &g_array_index (self->tournaments, RpsTournament, i).tag);
    }

  for (guint i = 0; i < self->faces->len; i++)
    rps_register_set_face (store, &g_array_index (self->faces, RpsPlayer, i));

  for (g_hash_table_iter_init (&iter, tags); g_hash_table_iter_next (&iter, &tag, NULL);)
    rps_branches_tidy (store, *(gint64 *) tag);
  if (g_hash_table_size (tags) > 0)
    rps_register_prune (store);

  rps_sql_run_script (store, "COMMIT");
  return store->error == NULL;
}

void
rps_batch_restore (const RpsEntry *entry, RpsStore *store)
{
  rps_sql_run_script (store, "BEGIN IMMEDIATE");
  rps_entry_import (entry, store, NULL);
  rps_sql_run_script (store, "COMMIT");
}
