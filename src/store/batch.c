#include "store/batch.h"

#include "store/register.h"
#include "store/sql.h"

static int
find_place (const RpsTournament *tournament, guint place)
{
  for (guint i = 0; i < tournament->roster.len; i++)
    if (tournament->places[i] == place)
      return (int) i;

  return RPS_NOBODY;
}

static void
add_change (GPtrArray *changes, RpsPlaceChange change)
{
  g_ptr_array_add (changes, g_atomic_rc_box_dup (sizeof change, &change));
}

void
rps_place_changes_add (GPtrArray *changes, const RpsTournament *before, const RpsTournament *after)
{
  for (guint i = 0; i < before->roster.len; i++)
    if (find_place (after, before->places[i]) == RPS_NOBODY)
      add_change (changes, (RpsPlaceChange){ after->tag, before->places[i], TRUE });

  for (guint i = 0; i < after->roster.len; i++)
    {
      int was = find_place (before, after->places[i]);
      RpsPlaceChange change = { after->tag, after->places[i], .person = after->roster.people[i],
                                rps_tournaments_encode_absence (after, i) };

      change.is_handed_over =
          was == RPS_NOBODY || !g_str_equal (before->roster.people[was].name, change.person.name);
      if (change.is_handed_over || change.absence != rps_tournaments_encode_absence (before, was))
        add_change (changes, change);
    }
}

static void
change_place (RpsStore *store, const RpsPlaceChange *change)
{
  if (change->is_removed)
    rps_sql_run (store, "DELETE FROM entrants WHERE tournament = ? AND place = ?", "iu",
                 change->tag, change->place);
  else if (!change->is_handed_over)
    rps_sql_run (store, "UPDATE entrants SET withdrawn = ? WHERE tournament = ? AND place = ?",
                 "iiu", (gint64) change->absence, change->tag, change->place);
  else if (rps_sql_run (store, "SELECT 1 FROM tournaments WHERE tag = ?", "i", change->tag))
    rps_tournaments_seat (store, change->tag, change->place, &change->person, change->absence);
  rps_register_prune (store);
}

RpsBatch *
rps_batch_new (void)
{
  RpsBatch *self = g_new (RpsBatch, 1);

  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) rps_entry_unref);
  self->tournaments = g_array_new (FALSE, FALSE, sizeof (RpsTournament));
  self->changes = g_ptr_array_new_with_free_func (g_atomic_rc_box_release);

  return self;
}

void
rps_batch_free (RpsBatch *self)
{
  g_ptr_array_unref (self->entries);
  g_array_unref (self->tournaments);
  g_ptr_array_unref (self->changes);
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

gboolean
rps_batch_write (RpsBatch *self, RpsStore *store)
{
  gboolean has_new_tournament = FALSE;

  if (self->entries->len + self->tournaments->len + self->changes->len == 0)
    return TRUE;

  rps_sql_run_script (store, "BEGIN IMMEDIATE");

  for (guint i = 0; i < self->tournaments->len; i++)
    has_new_tournament |=
        add_tournament (store, &g_array_index (self->tournaments, RpsTournament, i));

  for (guint i = 0; i < self->changes->len; i++)
    if (!g_atomic_int_get (&((RpsPlaceChange *) self->changes->pdata[i])->is_written))
      change_place (store, self->changes->pdata[i]);
  for (guint i = 0; i < self->entries->len; i++)
    rps_entry_save (self->entries->pdata[i], store);

  if (has_new_tournament)
    drop_remade (store);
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
