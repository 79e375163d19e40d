#include "core/mind/mind.h"

#include "core/mind/counts.h"
#include "core/mind/cycles.h"
#include "core/mind/prior.h"
#include "core/mind/second-guess.h"

/* The softmax's inverse temperature: how strongly it prefers the better throw. It starts low, so
 * that early throws vary and a sequence that beat it once does not win every time. Recalled
 * rounds raise it too, since they change its throws from match to match. */
#define FIRST_SHARPNESS 6.0f
#define SHARPNESS_PER_ROUND 2.0f

struct _RpsMind
{
  const RpsNetwork *network;
  RpsRecent recent;
  RpsProfile profile;
  RpsCounts *counts;
  RpsSigns signs;
  RpsMixer mixer;
  RpsCycles cycles;
  RpsSecondGuess second_guess;
};

/* Together with the limit in counts.c, this keeps a mind under 4 MiB. */
G_STATIC_ASSERT (sizeof (RpsMind) < 1 << 20);

static void
plan_round (RpsMind *self)
{
  float scores[RPS_MAX_THROWS];
  RpsForecast forecast;

  rps_network_score_throws (self->network, &self->profile, &self->recent, scores);
  self->signs.len = 0;
  rps_counts_look_up (self->counts, &self->recent, &self->signs);
  rps_signs_add (&self->signs, RPS_NETWORK_SOURCE, scores, RPS_THROW_ROCK, self->recent.n_throws);
  rps_mixer_forecast (&self->mixer, &self->signs);
  forecast = rps_cycles_amend (&self->cycles, &self->recent, &self->mixer.blend);
  rps_second_guess_plan (&self->second_guess, &forecast);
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

  rps_second_guess_learn (&self->second_guess, other);
  rps_cycles_learn (&self->cycles, &self->recent, &self->mixer.blend, other);
  rps_mixer_learn (&self->mixer, &self->signs, other);
  rps_counts_add (self->counts, own, other);
  rps_profile_add (&self->profile, &self->recent, own, other);
  rps_recent_add (&self->recent, own, other);
  plan_round (self);
}

void
rps_mind_new_match (RpsMind *self)
{
  guint n_throws = self->recent.n_throws;

  self->recent = (RpsRecent){ n_throws };
  rps_cycles_init (&self->cycles);
  self->second_guess = (RpsSecondGuess){ n_throws };
  plan_round (self);
}

RpsThrow
rps_mind_choose (const RpsMind *self, double luck)
{
  guint n_throws = self->recent.n_throws;
  float sharpness = FIRST_SHARPNESS + SHARPNESS_PER_ROUND * self->profile.n_rounds;
  float chances[RPS_MAX_THROWS] = { 0 };
  RpsThrow chosen = 0;

  if (rps_mind_is_guessing (self))
    return (RpsThrow) (luck * n_throws);

  for (RpsThrow t = 0; t < n_throws; t++)
    chances[t] = sharpness * self->second_guess.expected_scores[t];
  rps_softmax (chances, n_throws);

  while (chosen + 1 < n_throws && luck >= chances[chosen])
    luck -= chances[chosen++];

  return chosen;
}

gboolean
rps_mind_is_guessing (const RpsMind *self)
{
  return self->second_guess.is_guessing;
}

gboolean
rps_mind_would_throw_at_anyone (const RpsMind *self, RpsThrow chosen)
{
  const RpsSecondGuess *plan = &self->second_guess;
  RpsRecent recent = { self->recent.n_throws };
  RpsProfile stranger = { 0 };
  RpsForecast forecast;
  RpsSecondGuess for_stranger = { recent.n_throws };

  if (plan->is_guessing || plan->shift != 0)
    return FALSE;

  for (guint age = MIN (self->recent.n_rounds, 2); age-- > 0;)
    {
      const RpsThrow *round = self->recent.throws[age];

      rps_profile_add (&stranger, &recent, round[RPS_WHOSE_OWN], round[RPS_WHOSE_OTHER]);
      rps_recent_add (&recent, round[RPS_WHOSE_OWN], round[RPS_WHOSE_OTHER]);
    }

  rps_network_score_throws (self->network, &stranger, &recent, forecast.chances);
  rps_softmax (forecast.chances, recent.n_throws);
  rps_second_guess_plan (&for_stranger, &forecast);

  return plan->obvious == chosen && for_stranger.obvious == chosen;
}
