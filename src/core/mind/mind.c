#include "core/mind/mind.h"

#include "core/mind/counts.h"
#include "core/mind/second-guess.h"

/* The softmax's inverse temperature: how strongly it prefers the better throw. It starts low, so
 * that early throws vary and a sequence that beat it once does not win every time. */
#define FIRST_SHARPNESS 6.0f
#define SHARPNESS_PER_ROUND 2.0f

struct _RpsMind
{
  RpsRecent recent;
  RpsCounts *counts;
  RpsSigns signs;
  RpsMixer mixer;
  RpsSecondGuess second_guess;
};

/* Together with the limit in counts.c, this keeps a mind under 8 MiB. */
G_STATIC_ASSERT (sizeof (RpsMind) < 1 << 20);

static void
plan_round (RpsMind *self)
{
  self->signs.len = 0;
  rps_counts_look_up (self->counts, &self->recent, &self->signs);
  rps_situations_look_up (&self->recent, &self->signs);
  rps_mixer_forecast (&self->mixer, &self->signs);
  rps_second_guess_plan (&self->second_guess, &self->mixer.blend);
}

RpsMind *
rps_mind_new (guint n_throws)
{
  return rps_mind_new_with_prior (n_throws, &rps_prior_of_people);
}

RpsMind *
rps_mind_new_with_prior (guint n_throws, const RpsPrior *prior)
{
  RpsMind *self;

  g_return_val_if_fail (rps_throw_count_is_valid (n_throws), NULL);

  self = g_new0 (RpsMind, 1);
  self->recent.n_throws = n_throws;
  self->counts = rps_counts_new ();
  rps_mixer_init (&self->mixer, n_throws, prior);
  rps_mind_new_match (self);

  return self;
}

void
rps_mind_free (RpsMind *self)
{
  rps_counts_free (self->counts);
  g_free (self);
}

void
rps_mind_observe (RpsMind *self, RpsThrow own, RpsThrow other)
{
  g_return_if_fail (own < self->recent.n_throws && other < self->recent.n_throws);

  rps_second_guess_learn (&self->second_guess, other);
  rps_mixer_learn (&self->mixer, &self->signs, other);
  rps_counts_add (self->counts, own, other);
  rps_recent_add (&self->recent, own, other);
  plan_round (self);
}

void
rps_mind_new_match (RpsMind *self)
{
  guint n_throws = self->recent.n_throws;

  self->recent = (RpsRecent){ n_throws };
  self->second_guess = (RpsSecondGuess){ n_throws };
  plan_round (self);
}

RpsThrow
rps_mind_choose (const RpsMind *self, double luck)
{
  guint n_throws = self->recent.n_throws;
  float sharpness = FIRST_SHARPNESS + SHARPNESS_PER_ROUND * self->recent.n_rounds;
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
