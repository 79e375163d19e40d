#include "store/batch.h"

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

void
rps_batch_write (RpsBatch *self, RpsStore *store)
{
  gint64 n_changes = sqlite3_total_changes64 (store->db);
  gboolean has_new_draw;

  if (self->entries->len + self->draws->len == 0)
    return;

  rps_sql_run_script (store, "BEGIN IMMEDIATE");

  for (guint i = 0; i < self->draws->len; i++)
    rps_tournaments_add (store, &g_array_index (self->draws, RpsDraw, i));
  has_new_draw = sqlite3_total_changes64 (store->db) > n_changes;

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
