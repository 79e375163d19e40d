#include "model/model.h"

RpsModel *
rps_model_new (GSettings *settings, const char *history_path, const RpsClock *clock)
{
  RpsModel *self = g_rc_box_new (RpsModel);

  self->settings = g_object_ref (settings);
  self->rand = g_rand_new ();
  self->people = rps_people_new ();
  self->history = rps_history_new (history_path, clock);
  self->editor = rps_editor_new (self->history, self->people, settings);
  self->statistics = rps_statistics_new (self->people, self->history, self->editor);
  self->party = rps_party_new (self->people, clock);
  self->pacer = rps_pacer_new (clock);
  self->session = rps_session_new (settings, self->rand, self->people, self->history, self->editor,
                                   self->party, self->pacer);
  self->sounds = rps_sounds_new (self->session, self->pacer);
  self->lobby = rps_lobby_new (settings, self->people, self->history, self->editor, self->party,
                               self->session);

  return self;
}

RpsModel *
rps_model_ref (RpsModel *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  RpsModel *self = data;

  g_object_unref (self->lobby);
  g_object_unref (self->sounds);
  g_object_unref (self->session);
  g_object_unref (self->pacer);
  g_object_unref (self->party);
  g_object_unref (self->statistics);
  g_object_unref (self->editor);
  g_object_unref (self->history);
  rps_people_free (self->people);
  g_rand_free (self->rand);
  g_object_unref (self->settings);
}

void
rps_model_unref (RpsModel *self)
{
  g_rc_box_release_full (self, clear);
}
