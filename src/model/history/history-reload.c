/* Reads from the file what the history has at hand, and settles which of the two is ahead. */

#include "model/history/history-private.h"

#include "core/tournament/merge.h"
#include "store/queries.h"
#include "store/register.h"

typedef struct
{
  guint n_changes;
  gint64 cleared;
  GArray *people;
  GHashTable *faces; /* NULL if there is no file */
  RpsTournament tournament;
  GPtrArray *matches; /* NULL if there is no tournament */
  RpsEntry *unfinished;
} Summary;

static void
summary_free (gpointer data)
{
  Summary *summary = data;

  g_clear_pointer (&summary->people, g_array_unref);
  g_clear_pointer (&summary->faces, g_hash_table_unref);
  rps_history_set_entry (&summary->unfinished, NULL);
  g_clear_pointer (&summary->matches, g_ptr_array_unref);
  g_free (summary);
}

static void
read_summary (RpsStore *store, gpointer data)
{
  Summary *summary = data;

  summary->cleared = rps_register_get_clearing (store);
  summary->people = rps_register_list (store);
  summary->faces = rps_register_map_faces (store);
  summary->unfinished = rps_query_first (store, (RpsQuery){ RPS_ORDER_UNFINISHED });

  if (rps_tournaments_load (store, 0, &summary->tournament))
    summary->matches = rps_tournaments_load_matches (store, summary->tournament.tag);
  else
    summary->tournament = (RpsTournament){ 0 };
}

static void
take_summary (RpsHistory *self, const Summary *summary)
{
  gboolean is_same = self->tournament.id == summary->tournament.id &&
                     rps_roster_equal (&self->tournament.roster, &summary->tournament.roster) &&
                     rps_merge_compare (&self->tournament, &summary->tournament) == 0;
  gboolean had_unfinished = rps_history_get_unfinished (self) != NULL;

  rps_history_set_entry (&self->unfinished, summary->unfinished);
  self->tournament = summary->tournament;
  if (!is_same || !rps_tournament_is_open (rps_history_get_tournament (self)))
    self->played = 0;

  g_ptr_array_set_size (self->matches, 0);
  for (guint i = 0; summary->matches != NULL && i < summary->matches->len; i++)
    g_ptr_array_add (self->matches, rps_entry_ref (summary->matches->pdata[i]));
  if (!is_same)
    g_object_notify (G_OBJECT (self), "tournament");
  if (had_unfinished || self->unfinished != NULL)
    g_object_notify (G_OBJECT (self), "unfinished");
}

static gboolean
is_same_match (gconstpointer one, gconstpointer other)
{
  return ((const RpsEntry *) one)->uid == ((const RpsEntry *) other)->uid;
}

/* Saves again what the file lacks of the tournament, and returns whether there was any. It is tried
 * once, since the file may have good reasons. */
static gboolean
save_what_is_missing (RpsHistory *self, const Summary *summary)
{
  guint n_changes = self->n_changes;

  if (self->tournament.tag != summary->tournament.tag ||
      !rps_merge_covers (&summary->tournament, &self->tournament))
    rps_history_add_to_saver (self, NULL);

  for (guint i = 0; i < self->matches->len; i++)
    if (summary->matches == NULL ||
        !g_ptr_array_find_with_equal_func (summary->matches, self->matches->pdata[i], is_same_match,
                                           NULL))
      {
        ((RpsEntry *) self->matches->pdata[i])->n_saved = 0;
        rps_history_add_to_saver (self, self->matches->pdata[i]);
      }

  if (self->n_changes != n_changes)
    self->played = 0;

  return self->played == 0;
}

/* While saving fails, memory is ahead of the file and is kept. */
static void
on_summary_read (gpointer owner, gpointer data, gboolean succeeded)
{
  RpsHistory *self = owner;
  Summary *summary = data;

  self->is_reloading = FALSE;
  if (summary->n_changes != self->n_changes ||
      (succeeded && self->played > summary->cleared && rps_saver_is_done (self->saver) &&
       save_what_is_missing (self, summary)))
    {
      rps_history_reload (self);
      return;
    }

  self->is_invalid = FALSE;
  self->is_ahead = !rps_saver_is_done (self->saver);
  if (succeeded && summary->faces != NULL)
    {
      g_hash_table_unref (self->faces);
      self->faces = g_steal_pointer (&summary->faces);
      rps_history_update_faces (self);
    }
  if (succeeded)
    rps_list_set_values (self->people, g_steal_pointer (&summary->people));
  if (succeeded && (!self->is_ahead || (self->tournament.tag == 0 && self->unfinished == NULL)))
    take_summary (self, summary);

  g_signal_emit_by_name (self, "reloaded");
}

void
rps_history_reload (RpsHistory *self)
{
  static const RpsJob job = { RPS_ACCESS_READ, read_summary, on_summary_read, summary_free };

  if (self->is_reloading)
    return;

  self->is_reloading = TRUE;
  rps_history_run (self, &job, self, g_memdup2 (&(Summary){ self->n_changes }, sizeof (Summary)));
}

void
rps_history_invalidate (RpsHistory *self)
{
  rps_history_set_entry (&self->unfinished, NULL);
  rps_history_set_entry (&self->current, NULL);
  self->n_changes++;
  self->is_invalid = TRUE;
  self->played = 0;
  rps_history_reload (self);
  g_object_notify (G_OBJECT (self), "unfinished");
}

gboolean
rps_history_is_valid (RpsHistory *self)
{
  return !self->is_invalid;
}
