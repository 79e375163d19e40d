#include "store/batch.h"

#include "store/people.h"
#include "store/sql.h"

RpsBatch *
rps_batch_new (void)
{
  RpsBatch *self = g_new (RpsBatch, 1);

  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) rps_entry_unref);
  self->draws = g_array_new (FALSE, FALSE, sizeof (RpsDraw));

  return self;
}

void
rps_batch_free (RpsBatch *self)
{
  g_ptr_array_unref (self->entries);
  g_array_unref (self->draws);
  g_free (self);
}

static gboolean
add_draw (RpsStore *store, const RpsDraw *draw)
{
  if (!rps_tournaments_add (store, draw))
    return FALSE;

  for (guint i = 0; i < draw->tournament.roster.len; i++)
    rps_people_respell (store, &draw->tournament.roster.people[i]);

  return TRUE;
}

void
rps_batch_write (RpsBatch *self, RpsStore *store)
{
  gboolean has_new_draw = FALSE;

  if (self->entries->len + self->draws->len == 0)
    return;

  rps_sql_run_script (store, "BEGIN IMMEDIATE");

  for (guint i = 0; i < self->draws->len; i++)
    has_new_draw |= add_draw (store, &g_array_index (self->draws, RpsDraw, i));

  for (guint i = 0; i < self->entries->len; i++)
    rps_entry_save (self->entries->pdata[i], store);

  if (has_new_draw)
    rps_tournaments_drop_redrawn (store);

  rps_sql_run_script (store, "COMMIT");
}

void
rps_batch_restore (const RpsEntry *entry, RpsStore *store)
{
  rps_sql_run_script (store, "BEGIN IMMEDIATE");
  rps_entry_import (entry, store, NULL);
  rps_sql_run_script (store, "COMMIT");
}
