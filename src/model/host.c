#include "model/host.h"

struct _RpsHost
{
  GObject parent_instance;

  RpsHistory *history;
  RpsRecorder *recorder;
  RpsTournament tournament;
  gint64 tag; /* 0 when there is none */
};

G_DEFINE_FINAL_TYPE (RpsHost, rps_host, G_TYPE_OBJECT)

static void
on_history_replaced (RpsHost *self)
{
  if (self->tag != 0)
    rps_recorder_add_tournament (self->recorder, &self->tournament, self->tag);
}

static void
on_game_ended (RpsHost *self, RpsGame *game)
{
  if (rps_recorder_get_tournament (self->recorder) == self->tag)
    rps_tournament_add_result (&self->tournament, rps_game_get_match (game));
}

/* However the match was reached. One from an earlier tournament goes on as a plain match. */
static void
on_game_started (RpsHost *self)
{
  RpsGame *game = rps_recorder_get_game (self->recorder);
  gint64 tag = rps_recorder_get_tournament (self->recorder);

  if (tag == 0 || rps_host_get_tournament (self) == NULL || tag != self->tag)
    return;

  rps_game_set_in_tournament (game, TRUE);
  g_signal_connect_object (game, "ended", G_CALLBACK (on_game_ended), self, G_CONNECT_SWAPPED);
}

static void
rps_host_finalize (GObject *object)
{
  RpsHost *self = RPS_HOST (object);

  g_clear_object (&self->recorder);
  g_clear_object (&self->history);

  G_OBJECT_CLASS (rps_host_parent_class)->finalize (object);
}

static void
rps_host_class_init (RpsHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_host_finalize;
}

static void
rps_host_init (RpsHost *self)
{
}

RpsHost *
rps_host_new (RpsHistory *history, RpsRecorder *recorder)
{
  RpsHost *self = g_object_new (RPS_TYPE_HOST, NULL);

  self->history = g_object_ref (history);
  self->recorder = g_object_ref (recorder);
  g_signal_connect_object (recorder, "started", G_CALLBACK (on_game_started), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (history, "replaced", G_CALLBACK (on_history_replaced), self,
                           G_CONNECT_SWAPPED);

  return self;
}

const RpsTournament *
rps_host_get_tournament (RpsHost *self)
{
  g_return_val_if_fail (RPS_IS_HOST (self), NULL);

  if (self->tag == 0)
    self->tag = rps_history_load_tournament (self->history, &self->tournament);

  return self->tag != 0 ? &self->tournament : NULL;
}

/* The current game may have been the tournament's, or be so again. */
static void
check_game (RpsHost *self)
{
  RpsGame *game = rps_recorder_get_game (self->recorder);

  if (game == NULL)
    return;

  g_signal_handlers_disconnect_by_data (game, self);
  rps_game_set_in_tournament (game, FALSE);
  on_game_started (self);
}

void
rps_host_begin (RpsHost *self, const RpsTournament *tournament, guint32 seed)
{
  self->tournament = *tournament;
  rps_tournament_draw (&self->tournament, seed);
  self->tag = (gint64) g_random_int_range (1, G_MAXINT32) << 32 | g_random_int ();
  rps_recorder_add_tournament (self->recorder, &self->tournament, self->tag);
  rps_recorder_save (self->recorder);
  check_game (self);
}

gboolean
rps_host_play_next (RpsHost *self)
{
  RpsSetup setup;

  if (rps_host_get_tournament (self) == NULL || rps_tournament_get_next (&self->tournament) == 0)
    return FALSE;

  setup = rps_tournament_get_setup (&self->tournament);
  if (!rps_recorder_resume (self->recorder, 0, self->tag))
    rps_recorder_start (self->recorder, &setup, self->tag);
  check_game (self);

  return TRUE;
}

void
rps_host_reload (RpsHost *self)
{
  /* One that is not in the file cannot have been touched by forgetting. */
  if (rps_recorder_has_unsaved_tournament (self->recorder))
    return;

  self->tag = 0;
  check_game (self);
}
