#include "core/mind/mind.h"

#include "core/mind/counts.h"
#include "core/mind/cycles.h"
#include "core/mind/prior.h"
#include "core/mind/rival.h"

/* The softmax's inverse temperature: how strongly it prefers the better throw. It starts low, so
 * that early throws vary and a sequence that beat it once does not win every time, and because
 * groups of people differ most in their first throw. Recalled rounds raise it too, since they
 * change its throws from match to match. */
#define FIRST_SHARPNESS 7.0f
#define SHARPNESS_PER_ROUND 8.0f

/* Someone who is ahead may know its ways, so each net loss beyond the first blunts it. */
#define BLUNTING 3.0f

#define FORM_DECAY 0.98f

/* No rival can exploit a guess. It never falls back on one until its net losses exceed this. */
#define ALLOWANCE 8.0f

/* Beyond the allowance, it guesses unless its form is at least this much for each further loss. */
#define CAUTION 1.0f

/* The record decays so that old losses stop counting, and is capped so that old wins cannot hide a
 * long run of new losses. */
#define RECORD_DECAY 0.9995f
#define BEST_RECORD 20.0f

struct _RpsMind
{
  const RpsNetwork *network;
  RpsRecent recent;
  RpsProfile profile;
  RpsCounts *counts;
  RpsSigns signs;
  RpsMixer mixer;
  RpsCycles cycles;
  RpsRival rival;
  float expected_scores[RPS_MAX_THROWS]; /* of each throw, in the coming round */

  /* What the best throws by those scores have made in this match. */
  float form;   /* lately, even while it was guessing */
  float record; /* while it was not */
};

/* Together with the limit in counts.c, this keeps a mind under 4 MiB. */
G_STATIC_ASSERT (sizeof (RpsMind) < 1 << 20);

static void
score_plan (RpsMind *self, RpsThrow other)
{
  RpsThrow best = 0;
  int score;

  for (RpsThrow t = 1; t < self->recent.n_throws; t++)
    if (self->expected_scores[t] > self->expected_scores[best])
      best = t;

  score = rps_throw_score (best, other);
  self->record =
      MIN (self->record * RECORD_DECAY + (rps_mind_is_guessing (self) ? 0 : score), BEST_RECORD);
  self->form = self->form * FORM_DECAY + score;
}

static void
plan_round (RpsMind *self)
{
  guint n = self->recent.n_throws;
  float scores[RPS_MAX_THROWS];
  RpsForecast forecast;

  rps_network_score_throws (self->network, &self->profile, &self->recent, scores);
  self->signs.len = 0;
  rps_counts_look_up (self->counts, &self->recent, &self->signs);
  rps_rival_advise (&self->rival, &self->signs);
  rps_signs_add (&self->signs, RPS_NETWORK_SOURCE, scores, RPS_THROW_ROCK, n);
  rps_mixer_forecast (&self->mixer, &self->signs);
  forecast = rps_cycles_amend (&self->cycles, &self->recent, &self->mixer.blend);

  for (RpsThrow own = 0; own < n; own++)
    {
      self->expected_scores[own] = 0;
      for (RpsThrow other = 0; other < n; other++)
        self->expected_scores[own] += forecast.chances[other] * rps_throw_score (own, other);
    }
}

RpsMind *
rps_mind_new (guint n_throws)
{
  return rps_mind_new_with_network (n_throws, &rps_network_of_people);
}

RpsMind *
rps_mind_new_with_network (guint n_throws, const RpsNetwork *network)
{
  RpsMind *self;

  g_return_val_if_fail (rps_throw_count_is_valid (n_throws), NULL);

  self = g_new0 (RpsMind, 1);
  self->network = network;
  self->recent.n_throws = n_throws;
  self->rival.n_throws = n_throws;
  self->counts = rps_counts_new ();
  rps_mixer_init (&self->mixer, n_throws);
  rps_mind_new_match (self);

  return self;
}

void
rps_mind_free (RpsMind *self)
{
  g_free (self->counts);
  g_free (self);
}

void
rps_mind_observe (RpsMind *self, RpsThrow own, RpsThrow other)
{
  g_return_if_fail (own < self->recent.n_throws && other < self->recent.n_throws);

  score_plan (self, other);
  rps_cycles_learn (&self->cycles, &self->recent, &self->mixer.blend, other);
  rps_mixer_learn (&self->mixer, &self->signs, other);
  rps_counts_add (self->counts, own, other);
  rps_rival_learn (&self->rival, own, other);
  rps_profile_add (&self->profile, &self->recent, own, other);
  rps_recent_add (&self->recent, own, other);
  plan_round (self);
}

void
rps_mind_new_match (RpsMind *self)
{
  self->recent = (RpsRecent){ self->recent.n_throws };
  rps_cycles_init (&self->cycles);
  self->form = 0;
  self->record = 0;
  plan_round (self);
}

RpsThrow
rps_mind_choose (const RpsMind *self, double luck)
{
  guint n_throws = self->recent.n_throws;
  float sharpness = (FIRST_SHARPNESS + SHARPNESS_PER_ROUND * self->profile.n_rounds) /
                    (1 + BLUNTING * MAX (0, -self->record - 1));
  float chances[RPS_MAX_THROWS] = { 0 };
  RpsThrow chosen = 0;

  if (rps_mind_is_guessing (self))
    return (RpsThrow) (luck * n_throws);

  for (RpsThrow t = 0; t < n_throws; t++)
    chances[t] = sharpness * self->expected_scores[t];
  rps_softmax (chances, n_throws);

  while (chosen + 1 < n_throws && luck >= chances[chosen])
    luck -= chances[chosen++];

  return chosen;
}

gboolean
rps_mind_is_guessing (const RpsMind *self)
{
  float debt = -self->record - ALLOWANCE;

  return debt > 0 && self->form < CAUTION * debt;
}
