#include "model/reveal.h"

#define REST_MS 400 /* open hands stay for so long when another round waits */
#define HOLD_MS 200

struct _RpsReveal
{
  GObject parent_instance;

  const RpsClock *clock;
  RpsGame *game;
  RpsMoment moment;
  gboolean animated;
  gboolean at_result;
  guint n_beats;

  /* Numbers of rounds. One is opened when it is due, and either saved or waited for long enough. */
  guint n_due;
  guint n_saved;
  guint n_waited_for;

  /* Timers, each 0 unless it runs. */
  guint beat;
  guint rest;
  guint pause; /* stands in for the shake when there is none */
  guint settle;
  guint hold;
};

enum
{
  PROP_MOMENT = 1,
  PROP_SHAKING,
  PROP_AT_RESULT,
  PROP_SETTLED,
  PROP_ANIMATED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint beat_signal;
static guint opened_signal;

G_DEFINE_FINAL_TYPE (RpsReveal, rps_reveal, G_TYPE_OBJECT)

static void advance (RpsReveal *self);

static void
notify (RpsReveal *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}

static gboolean
is_behind (RpsReveal *self)
{
  return self->game != NULL && self->moment.n_rounds < rps_match_get_n_rounds (self->moment.match);
}

static void
on_settled (gpointer data)
{
  RPS_REVEAL (data)->settle = 0;
  notify (data, PROP_SETTLED);
}

static void
on_paused (gpointer data)
{
  RPS_REVEAL (data)->pause = 0;
}

static void
on_rested (gpointer data)
{
  RPS_REVEAL (data)->rest = 0;
  advance (data);
}

static void
update_result (RpsReveal *self)
{
  if (self->at_result == rps_reveal_is_at_result (self))
    return;

  self->at_result = !self->at_result;
  rps_clock_clear (self->clock, &self->settle);
  if (self->at_result)
    self->settle = self->clock->add (RPS_REVEAL_SETTLE_MS, on_settled, self);

  notify (self, PROP_AT_RESULT);
  notify (self, PROP_SETTLED);
}

static void
open_hands (RpsReveal *self)
{
  guint index = self->moment.n_rounds++;

  rps_clock_clear (self->clock, &self->beat);
  rps_clock_clear (self->clock, &self->rest);
  if (is_behind (self))
    self->rest = self->clock->add (REST_MS, on_rested, self);

  notify (self, PROP_MOMENT);
  notify (self, PROP_SHAKING);
  g_signal_emit (self, opened_signal, 0, index);
  update_result (self);
}

static void
open_due (RpsReveal *self)
{
  while (self->game != NULL &&
         self->moment.n_rounds < MIN (self->n_due, MAX (self->n_saved, self->n_waited_for)))
    open_hands (self);
}

static void
on_held (gpointer data)
{
  RpsReveal *self = data;

  self->hold = 0;
  self->n_waited_for = rps_match_get_n_rounds (self->moment.match);
  open_due (self);
}

static void
on_beat (gpointer data)
{
  RpsReveal *self = data;

  self->n_beats++;
  self->beat = self->n_beats < RPS_REVEAL_N_BEATS
                   ? self->clock->add (RPS_REVEAL_SHAKE_MS / RPS_REVEAL_N_BEATS, on_beat, self)
                   : 0;
  g_signal_emit (self, beat_signal, 0, self->n_beats);

  if (self->n_beats == RPS_REVEAL_N_BEATS && rps_reveal_is_shaking (self))
    {
      self->n_due = MAX (self->n_due, self->moment.n_rounds + 1);
      open_due (self);
    }
}

/* Begins to show the next round, unless one is being shown. */
static void
advance (RpsReveal *self)
{
  if (self->hold == 0 &&
      rps_match_get_n_rounds (self->moment.match) > MAX (self->n_saved, self->n_waited_for))
    self->hold = self->clock->add (HOLD_MS, on_held, self);

  if (!rps_reveal_is_shaking (self) || self->beat != 0 || self->n_due > self->moment.n_rounds)
    {
      /* Finish and Keep Playing add no round, but they change whether the moment is final. */
      if (self->at_result != rps_reveal_is_at_result (self))
        notify (self, PROP_MOMENT);
      update_result (self);
      return;
    }

  self->n_beats = 0;
  self->beat = self->clock->add (RPS_REVEAL_SHAKE_MS / RPS_REVEAL_N_BEATS, on_beat, self);
  notify (self, PROP_SHAKING);

  if (!self->animated)
    {
      rps_reveal_skip (self);
      self->pause = self->clock->add (RPS_REVEAL_SHAKE_MS, on_paused, self);
    }
}

static void
rps_reveal_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsReveal *self = RPS_REVEAL (object);
  const gboolean flags[N_PROPS] = {
    [PROP_SHAKING] = rps_reveal_is_shaking (self),
    [PROP_AT_RESULT] = rps_reveal_is_at_result (self),
    [PROP_SETTLED] = rps_reveal_is_settled (self),
    [PROP_ANIMATED] = self->animated,
  };

  if (id == PROP_MOMENT)
    g_value_set_pointer (value, (gpointer) rps_reveal_get_moment (self));
  else
    g_value_set_boolean (value, flags[id]);
}

static void
rps_reveal_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RPS_REVEAL (object)->animated = g_value_get_boolean (value);
}

static void
rps_reveal_dispose (GObject *object)
{
  rps_reveal_set_game (RPS_REVEAL (object), NULL);

  G_OBJECT_CLASS (rps_reveal_parent_class)->dispose (object);
}

static void
rps_reveal_class_init (RpsRevealClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_reveal_get_property;
  G_OBJECT_CLASS (klass)->set_property = rps_reveal_set_property;
  G_OBJECT_CLASS (klass)->dispose = rps_reveal_dispose;

  props[PROP_MOMENT] = g_param_spec_pointer ("moment", NULL, NULL, G_PARAM_READABLE);
  props[PROP_SHAKING] = g_param_spec_boolean ("shaking", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_AT_RESULT] = g_param_spec_boolean ("at-result", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_SETTLED] = g_param_spec_boolean ("settled", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_ANIMATED] = g_param_spec_boolean ("animated", NULL, NULL, FALSE, G_PARAM_READWRITE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  beat_signal = g_signal_new ("beat", RPS_TYPE_REVEAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_UINT);
  opened_signal = g_signal_new ("opened", RPS_TYPE_REVEAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rps_reveal_init (RpsReveal *self)
{
}

RpsReveal *
rps_reveal_new (const RpsClock *clock)
{
  RpsReveal *self = g_object_new (RPS_TYPE_REVEAL, NULL);

  self->clock = clock;

  return self;
}

void
rps_reveal_set_game (RpsReveal *self, RpsGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  rps_clock_clear (self->clock, &self->beat);
  rps_clock_clear (self->clock, &self->rest);
  rps_clock_clear (self->clock, &self->pause);
  rps_clock_clear (self->clock, &self->hold);
  self->n_due = 0;
  self->n_saved = G_MAXUINT;
  self->n_waited_for = 0;

  if (game != NULL)
    {
      self->moment.match = rps_game_get_match (game);
      self->moment.n_rounds = rps_match_get_n_rounds (self->moment.match);
      g_signal_connect_swapped (game, "notify::n-rounds", G_CALLBACK (advance), self);
      g_signal_connect_swapped (game, "notify::phase", G_CALLBACK (advance), self);
    }

  notify (self, PROP_MOMENT);
  notify (self, PROP_SHAKING);

  /* If one finished game replaces another, "at-result" must still notify. */
  if (rps_reveal_is_at_result (self))
    self->at_result = FALSE;
  update_result (self);
}

const RpsMoment *
rps_reveal_get_moment (RpsReveal *self)
{
  return self->game != NULL ? &self->moment : NULL;
}

gboolean
rps_reveal_is_shaking (RpsReveal *self)
{
  return is_behind (self) && self->rest == 0;
}

gboolean
rps_reveal_is_at_result (RpsReveal *self)
{
  return self->game != NULL && rps_moment_is_final (&self->moment);
}

gboolean
rps_reveal_is_settled (RpsReveal *self)
{
  return self->at_result && self->settle == 0;
}

gboolean
rps_reveal_is_busy (RpsReveal *self)
{
  return is_behind (self) || self->pause != 0;
}

void
rps_reveal_skip (RpsReveal *self)
{
  rps_clock_clear (self->clock, &self->pause);
  self->n_due = self->game != NULL ? rps_match_get_n_rounds (self->moment.match) : 0;
  open_due (self);
}

void
rps_reveal_set_saved (RpsReveal *self, guint n_rounds)
{
  self->n_saved = MAX (n_rounds, self->moment.n_rounds);
  if (self->game != NULL && self->n_saved >= rps_match_get_n_rounds (self->moment.match))
    rps_clock_clear (self->clock, &self->hold);
  open_due (self);
}

gboolean
rps_reveal_is_held (RpsReveal *self)
{
  return !self->animated && is_behind (self);
}
