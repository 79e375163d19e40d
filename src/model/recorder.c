#include "model/recorder.h"

#define RETRY_SECONDS 3

struct _RpsRecorder
{
  GObject parent_instance;

  RpsHistory *history;
  RpsGame *game;
  RpsEntry *current;
  GPtrArray *entries; /* those that wait to be saved, the oldest first, then the current one */
  RpsTournament tournament;
  gint64 tag; /* 0 unless that tournament waits to be saved */
  guint retry;
};

static guint started_signal;

G_DEFINE_FINAL_TYPE (RpsRecorder, rps_recorder, G_TYPE_OBJECT)

static gboolean
save_all (RpsRecorder *self)
{
  if (self->tag != 0 && !rps_history_save_tournament (self->history, &self->tournament, self->tag))
    return FALSE;
  self->tag = 0;
  while (self->entries->len > 0)
    {
      RpsEntry *oldest = self->entries->pdata[0];

      if (!rps_entry_is_saved (oldest) && !rps_history_save (self->history, oldest))
        return FALSE;
      if (oldest == self->current)
        break;
      g_ptr_array_remove_index (self->entries, 0);
    }

  return TRUE;
}

static void
on_retry (gpointer data)
{
  RpsRecorder *self = data;

  self->retry = 0;
  rps_recorder_save (self);
}

static void
retry_later (RpsRecorder *self)
{
  if (self->retry == 0)
    self->retry = g_timeout_add_once (RETRY_SECONDS * 1000, on_retry, self);
}

static void
on_history_replaced (RpsRecorder *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      RpsEntry *entry = self->entries->pdata[i];

      entry->id = 0;
      entry->n_saved = 0;
      retry_later (self);
    }
}

static void
drop_game (RpsRecorder *self)
{
  if (self->game == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
  if (rps_entry_is_saved (self->current))
    g_ptr_array_remove (self->entries, self->current);
  self->current = NULL;
}

/* Takes over @entry. */
static void
play (RpsRecorder *self, RpsEntry *entry)
{
  const RpsOpponentKind *kind =
      rps_match_get_setup (entry->match)->players[RPS_SIDE_SECOND].opponent;
  g_autoptr (GPtrArray) past = NULL;
  const RpsCreature *creature;

  drop_game (self);
  g_ptr_array_add (self->entries, entry);
  self->current = entry;

  if (rps_opponent_kind_learns (kind))
    past = rps_history_dup_past (self->history, entry);
  self->game = rps_game_new (entry->match, entry->has_habit ? &entry->habit : NULL, past);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (rps_recorder_save), self,
                           G_CONNECT_SWAPPED);

  creature = rps_game_get_creature (self->game);
  entry->has_habit = creature != NULL;
  if (creature != NULL)
    entry->habit = creature->habit;

  g_signal_emit (self, started_signal, 0);
}

static gboolean
is_unfinished (RpsRecorder *self, const RpsEntry *entry)
{
  return entry == self->current ? rps_game_is_under_way (self->game)
                                : !rps_match_is_over (entry->match);
}

/* What is in memory is later than what is stored. Returns an entry of ours, or else sets @stored.
 */
static RpsEntry *
find_unfinished (RpsRecorder *self, gint64 id, gint64 tournament, RpsEntry **stored)
{
  for (guint i = self->entries->len; i-- > 0;)
    {
      RpsEntry *entry = self->entries->pdata[i];

      if ((id == 0 || id == entry->id) && (tournament == 0 || tournament == entry->tournament) &&
          is_unfinished (self, entry))
        return entry;
    }

  *stored = rps_history_find (
      self->history, (RpsQuery){ RPS_ORDER_UNFINISHED, .id = id, .tournament = tournament });

  /* It may have ended since it was last saved. */
  for (guint i = 0; i < self->entries->len && *stored != NULL; i++)
    if (((RpsEntry *) self->entries->pdata[i])->id == (*stored)->id)
      g_clear_pointer (stored, rps_entry_free);

  return NULL;
}

static void
rps_recorder_finalize (GObject *object)
{
  RpsRecorder *self = RPS_RECORDER (object);

  g_clear_object (&self->game);
  g_clear_object (&self->history);
  g_ptr_array_unref (self->entries);

  G_OBJECT_CLASS (rps_recorder_parent_class)->finalize (object);
}

static void
rps_recorder_dispose (GObject *object)
{
  RpsRecorder *self = RPS_RECORDER (object);

  rps_history_prepare_to_close (self->history);

  /* The first try may only find the file damaged, and set it aside. */
  if (!save_all (self) && !rps_history_is_failing (self->history))
    save_all (self);
  g_clear_handle_id (&self->retry, g_source_remove);

  G_OBJECT_CLASS (rps_recorder_parent_class)->dispose (object);
}

static void
rps_recorder_class_init (RpsRecorderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rps_recorder_dispose;
  G_OBJECT_CLASS (klass)->finalize = rps_recorder_finalize;

  started_signal = g_signal_new ("started", RPS_TYPE_RECORDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rps_recorder_init (RpsRecorder *self)
{
  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) rps_entry_free);
}

RpsRecorder *
rps_recorder_new (RpsHistory *history)
{
  RpsRecorder *self = g_object_new (RPS_TYPE_RECORDER, NULL);

  self->history = g_object_ref (history);
  g_signal_connect_object (history, "replaced", G_CALLBACK (on_history_replaced), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
rps_recorder_save (RpsRecorder *self)
{
  g_return_if_fail (RPS_IS_RECORDER (self));

  if (save_all (self))
    g_clear_handle_id (&self->retry, g_source_remove);
  else
    retry_later (self);
}

void
rps_recorder_add_tournament (RpsRecorder *self, const RpsTournament *tournament, gint64 tag)
{
  g_return_if_fail (RPS_IS_RECORDER (self));

  self->tournament = *tournament;
  self->tag = tag;
  retry_later (self);
}

gboolean
rps_recorder_has_unsaved_tournament (RpsRecorder *self)
{
  g_return_val_if_fail (RPS_IS_RECORDER (self), FALSE);

  return self->tag != 0;
}

RpsGame *
rps_recorder_get_game (RpsRecorder *self)
{
  g_return_val_if_fail (RPS_IS_RECORDER (self), NULL);

  return self->game;
}

gint64
rps_recorder_get_tournament (RpsRecorder *self)
{
  g_return_val_if_fail (RPS_IS_RECORDER (self), 0);

  return self->current != NULL ? self->current->tournament : 0;
}

void
rps_recorder_start (RpsRecorder *self, const RpsSetup *setup, gint64 tournament)
{
  g_autoptr (RpsMatch) match = rps_match_new (setup);
  RpsEntry *entry = rps_entry_new (match, MAX (0, g_get_real_time () / G_USEC_PER_SEC));

  entry->tournament = tournament;
  play (self, entry);
}

gboolean
rps_recorder_resume (RpsRecorder *self, gint64 id, gint64 tournament)
{
  RpsEntry *stored = NULL;
  RpsEntry *own = find_unfinished (self, id, tournament, &stored);
  guint index;

  if (stored != NULL)
    play (self, stored);
  else if (own != self->current && g_ptr_array_find (self->entries, own, &index))
    play (self, g_ptr_array_steal_index (self->entries, index));

  return stored != NULL || own != NULL;
}

RpsMatch *
rps_recorder_dup_unfinished (RpsRecorder *self)
{
  g_autoptr (RpsEntry) stored = NULL;
  RpsEntry *own = find_unfinished (self, 0, 0, &stored);

  if (own == NULL && stored == NULL)
    return NULL;

  return rps_match_ref (own != NULL ? own->match : stored->match);
}

gboolean
rps_recorder_forget (RpsRecorder *self, const RpsPlayer *person)
{
  /* So that Undo has it all. */
  save_all (self);
  if (!rps_history_forget (self->history, person))
    return FALSE;

  for (guint i = 0; i < self->tournament.roster.len; i++)
    if (person == NULL || rps_player_equal (person, &self->tournament.roster.people[i]))
      self->tag = 0;

  for (guint i = self->entries->len; i-- > 0;)
    {
      RpsEntry *entry = self->entries->pdata[i];
      const RpsSetup *setup = rps_match_get_setup (entry->match);

      if (person != NULL &&
          !rps_player_equal (person, &setup->players[rps_setup_find_side (setup, person)]))
        continue;

      if (entry == self->current)
        drop_game (self);
      g_ptr_array_remove (self->entries, entry);
    }

  return TRUE;
}
