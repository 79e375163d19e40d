#include "model/parts.h"

void
rps_parts_init (RpsParts *self,
                GSettings *settings,
                const char *history_path,
                const RpsClock *clock)
{
  self->settings = g_object_ref (settings);
  self->clock = clock;
  self->rand = g_rand_new ();
  self->history = rps_history_new (history_path, clock);
  self->editor = rps_editor_new (self->history, settings);
  self->statistics = rps_statistics_new (self->history, self->editor);
  self->reveal = rps_reveal_new (clock);
  self->turns = rps_turns_new (self->reveal);
  self->party = rps_party_new (self->history, self->editor, clock);
  self->seating = rps_seating_new (self->party, self->turns);
  self->cues = rps_cues_new (self->reveal, self->turns, clock);
  self->group = rps_group_manager_new (settings, self->party, self->reveal, self->cues, clock);

  g_settings_bind (settings, "both-at-once", self->turns, "share-keys", G_SETTINGS_BIND_GET);
}

void
rps_parts_clear (RpsParts *self)
{
  g_rand_free (self->rand);
  g_object_unref (self->group);
  g_object_unref (self->cues);
  g_object_unref (self->seating);
  g_object_unref (self->party);
  g_object_unref (self->turns);
  g_object_unref (self->reveal);
  g_object_unref (self->statistics);
  g_object_unref (self->editor);
  g_object_unref (self->history);
  g_object_unref (self->settings);
}
