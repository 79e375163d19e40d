#include "store/batch.h"

#include "store/register.h"
#include "store/sql.h"

RpsBatch *
rps_batch_new (void)
{
  RpsBatch *self = g_new (RpsBatch, 1);

  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) rps_entry_unref);
  self->tournaments = g_array_new (FALSE, FALSE, sizeof (RpsTournament));

  return self;
}

void
rps_batch_free (RpsBatch *self)
{
  g_ptr_array_unref (self->entries);
  g_array_unref (self->tournaments);
  g_free (self);
}

static gboolean
add_tournament (RpsStore *store, const RpsTournament *tournament)
{
  if (!rps_tournaments_add (store, tournament))
    return FALSE;

  for (guint i = 0; i < tournament->roster.len; i++)
    rps_register_respell (store, &tournament->roster.people[i]);

  return TRUE;
}

/* Deletes the tournaments that had no match, and whose people are in the last one, all or all but
 * one. So one that is made again to correct a name leaves nothing behind. */
static void
drop_remade (RpsStore *store)
{
  rps_sql_run_script (
      store,
      "DELETE FROM tournaments WHERE tag != " RPS_SQL_LAST_TOURNAMENT
      "  AND NOT EXISTS (SELECT 1 FROM matches WHERE tournament = tag) "
      "  AND 1 >= (SELECT count(*) FROM (SELECT person FROM entrants WHERE tournament = tag "
      "    EXCEPT SELECT person FROM entrants WHERE tournament = " RPS_SQL_LAST_TOURNAMENT "))");
  rps_register_prune (store);
}

void
rps_batch_write (RpsBatch *self, RpsStore *store)
{
  gboolean has_new_tournament = FALSE;

  if (self->entries->len + self->tournaments->len == 0)
    return;

  rps_sql_run_script (store, "BEGIN IMMEDIATE");

  for (guint i = 0; i < self->tournaments->len; i++)
    has_new_tournament |=
        add_tournament (store, &g_array_index (self->tournaments, RpsTournament, i));

  for (guint i = 0; i < self->entries->len; i++)
    rps_entry_save (self->entries->pdata[i], store);

  if (has_new_tournament)
    drop_remade (store);

  rps_sql_run_script (store, "COMMIT");
}

void
rps_batch_restore (const RpsEntry *entry, RpsStore *store)
{
  rps_sql_run_script (store, "BEGIN IMMEDIATE");
  rps_entry_import (entry, store, NULL);
  rps_sql_run_script (store, "COMMIT");
}
