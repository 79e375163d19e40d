#include "model/cues.h"

#define IMPACT_MS 450 /* by then the winning hand has done its deed */

struct _RpsCues
{
  GObject parent_instance;

  const RpsClock *clock;
  RpsReveal *reveal;
  RpsTurns *turns;

  /* As they last were, to tell a change from a mere notification. */
  guint n_picks;
  gboolean at_result;

  /* Timers, each 0 unless it runs. */
  guint impact;
  guint verdict;
};

static guint prepare_signal;
static guint play_signal;

G_DEFINE_FINAL_TYPE (RpsCues, rps_cues, G_TYPE_OBJECT)

static void
on_picks_changed (RpsCues *self)
{
  guint n_picks = rps_turns_get_n_picks (self->turns);

  if (n_picks > self->n_picks &&
      (rps_turns_has_several (self->turns) || rps_turns_has_guests (self->turns)))
    rps_cues_play (self, "pick");
  self->n_picks = n_picks;
}

static void
on_shaking_changed (RpsCues *self)
{
  if (rps_reveal_is_shaking (self->reveal))
    rps_cues_prepare (self);
}

static void
on_beat (RpsCues *self)
{
  rps_cues_play (self, "beat");
}

static void
play_impact (gpointer data)
{
  RpsCues *self = data;
  const RpsMoment *moment = rps_reveal_get_moment (self->reveal);
  RpsRound round = rps_match_get_round (moment->match, moment->n_rounds - 1);
  RpsSide winner = rps_round_get_winner (round);

  self->impact = 0;
  rps_cues_play (self,
                 winner == RPS_SIDE_NEITHER ? "tie" : rps_throw_get_id (round.throws[winner]));
}

/* Several rounds may open at once. A timer of no length waits for the last, which alone is seen. */
static void
on_opened (RpsCues *self)
{
  if (self->impact == 0)
    self->impact = self->clock->add (0, play_impact, self);
}

/* A match sounds lost only when an opponent has won it. */
static void
play_verdict (gpointer data)
{
  RpsCues *self = data;
  const RpsMatch *match = rps_reveal_get_moment (self->reveal)->match;
  RpsSide champion = rps_match_get_champion (match);

  self->verdict = 0;
  if (champion != RPS_SIDE_NEITHER)
    rps_cues_play (self, rps_match_get_setup (match)->players[champion].opponent == NULL ? "won"
                                                                                         : "lost");
}

static void
on_result_changed (RpsCues *self)
{
  if (self->at_result == rps_reveal_is_at_result (self->reveal))
    return;

  self->at_result = !self->at_result;
  rps_clock_clear (self->clock, &self->verdict);
  if (self->at_result)
    self->verdict = self->clock->add (self->impact != 0 ? IMPACT_MS : 0, play_verdict, self);
}

static void
rps_cues_finalize (GObject *object)
{
  RpsCues *self = RPS_CUES (object);

  rps_cues_reset (self);
  g_object_unref (self->turns);
  g_object_unref (self->reveal);

  G_OBJECT_CLASS (rps_cues_parent_class)->finalize (object);
}

static void
rps_cues_class_init (RpsCuesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_cues_finalize;

  prepare_signal = g_signal_new ("prepare", RPS_TYPE_CUES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  play_signal = g_signal_new ("play", RPS_TYPE_CUES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rps_cues_init (RpsCues *self)
{
}

static void
watch (RpsCues *self, gpointer object, const char *signal, void (*handler) (RpsCues *self))
{
  g_signal_connect_object (object, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

RpsCues *
rps_cues_new (RpsReveal *reveal, RpsTurns *turns, const RpsClock *clock)
{
  RpsCues *self = g_object_new (RPS_TYPE_CUES, NULL);

  self->clock = clock;
  self->reveal = g_object_ref (reveal);
  self->turns = g_object_ref (turns);

  watch (self, turns, "notify::n-picks", on_picks_changed);
  watch (self, reveal, "notify::shaking", on_shaking_changed);
  watch (self, reveal, "beat", on_beat);
  watch (self, reveal, "opened", on_opened);
  watch (self, reveal, "notify::at-result", on_result_changed);

  return self;
}

void
rps_cues_reset (RpsCues *self)
{
  rps_clock_clear (self->clock, &self->impact);
  rps_clock_clear (self->clock, &self->verdict);
  self->at_result = rps_reveal_is_at_result (self->reveal);
}

void
rps_cues_prepare (RpsCues *self)
{
  g_signal_emit (self, prepare_signal, 0);
}

void
rps_cues_play (RpsCues *self, const char *sound)
{
  g_signal_emit (self, play_signal, 0, sound);
}
