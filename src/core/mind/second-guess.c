#include "core/mind/second-guess.h"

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

static guint
find_best_shift (const RpsSecondGuess *self)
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

void
rps_second_guess_plan (RpsSecondGuess *self, const RpsForecast *forecast)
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
score_shift (const RpsSecondGuess *self, guint shift, RpsThrow other)
{
  return rps_throw_score (rps_throw_step (self->obvious, shift, self->n_throws), other);
}

void
rps_second_guess_learn (RpsSecondGuess *self, RpsThrow other)
{
  int score = score_shift (self, self->shift, other);

  for (guint shift = 0; shift < self->n_throws; shift++)
    self->scores[shift] = self->scores[shift] * SCORE_DECAY + score_shift (self, shift, other);

  self->form = self->form * FORM_DECAY + score;
  self->record = MIN (self->record * RECORD_DECAY + (self->is_guessing ? 0 : score), BEST_RECORD);
}
