#include "core/mind/mind.h"

#include "core/mind/counts.h"
#include "core/mind/cycles.h"
#include "core/mind/prior.h"

/* The softmax's inverse temperature: how strongly it prefers the better throw. It starts low, so
 * that early throws vary and a sequence that beat it once does not win every time. Recalled
 * rounds raise it too, since they change its throws from match to match. */
#define FIRST_SHARPNESS 6.0f
#define SHARPNESS_PER_ROUND 2.0f

#define SCORE_DECAY 0.97f

/* A shift must outscore the unshifted forecast by this much, so that luck seldom selects one. */
#define SHIFT_MARGIN 10.0f

#define FORM_DECAY 0.98f

/* It never falls back on guessing until its net losses exceed this. */
#define ALLOWANCE 8.0f

/* Beyond the allowance, it guesses unless its form is at least this much for each further loss. */
#define CAUTION 1.0f

/* The record decays so that old losses stop counting, and is capped so that old wins cannot hide a
 * long run of new losses. */
#define RECORD_DECAY 0.9995f
#define BEST_RECORD 20.0f

/* Decides whether to believe the forecast, in the manner of Dan Egnor's Iocaine Powder.
 *
 * A rival who foresees the forecast makes it wrong in a regular way, and then the throw a step or
 * two on from the obvious one wins. So each such shift keeps the score that it would have made.
 * When even the best of them fails, it throws at random, which no rival can exploit.
 *
 * A plain value: start from { n_throws }, and plan before the first round. */
typedef struct
{
  guint n_throws;
  float scores[RPS_MAX_THROWS]; /* of each shift, lately */
  float form;                   /* what the plans have scored lately, whether followed or not */
  float record;                 /* what the plans that were followed have scored */

  /* The plan for the coming round. */
  RpsThrow obvious;
  guint shift;
  float expected_scores[RPS_MAX_THROWS]; /* the score expected of each throw, shift included */
  gboolean is_guessing;
} SecondGuess;

struct _RpsMind
{
  const RpsNetwork *network;
  RpsRecent recent;
  RpsProfile profile;
  RpsCounts *counts;
  RpsSigns signs;
  RpsMixer mixer;
  RpsCycles cycles;
  SecondGuess second_guess;
};

/* Together with the limit in counts.c, this keeps a mind under 4 MiB. */
G_STATIC_ASSERT (sizeof (RpsMind) < 1 << 20);

static guint
find_best_shift (const SecondGuess *self)
{
  guint best = 0;
  float best_score = self->scores[0] + SHIFT_MARGIN;

  for (guint shift = 1; shift < self->n_throws; shift++)
    if (self->scores[shift] > best_score)
      {
        best = shift;
        best_score = self->scores[shift];
      }

  return best;
}

static void
second_guess_plan (SecondGuess *self, const RpsForecast *forecast)
{
  guint n = self->n_throws;
  float debt = -self->record - ALLOWANCE;
  float best_expected = -G_MAXFLOAT;

  self->shift = find_best_shift (self);
  self->is_guessing = debt > 0 && self->form < CAUTION * debt;

  for (RpsThrow own = 0; own < n; own++)
    {
      float expected = 0;

      for (RpsThrow other = 0; other < n; other++)
        expected += forecast->chances[other] * rps_throw_score (own, other);
      self->expected_scores[rps_throw_step (own, self->shift, n)] = expected;

      if (expected > best_expected)
        {
          self->obvious = own;
          best_expected = expected;
        }
    }
}

static int
score_shift (const SecondGuess *self, guint shift, RpsThrow other)
{
  return rps_throw_score (rps_throw_step (self->obvious, shift, self->n_throws), other);
}

/* Scores the last plan against the throw that came. */
static void
second_guess_learn (SecondGuess *self, RpsThrow other)
{
  int score = score_shift (self, self->shift, other);

  for (guint shift = 0; shift < self->n_throws; shift++)
    self->scores[shift] = self->scores[shift] * SCORE_DECAY + score_shift (self, shift, other);

  self->form = self->form * FORM_DECAY + score;
  self->record = MIN (self->record * RECORD_DECAY + (self->is_guessing ? 0 : score), BEST_RECORD);
}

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
  second_guess_plan (&self->second_guess, &forecast);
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

  second_guess_learn (&self->second_guess, other);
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
  self->second_guess = (SecondGuess){ n_throws };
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
