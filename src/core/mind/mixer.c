#include "core/mind/mixer.h"

#include <math.h>
#include <string.h>

/* Slow learners suit people, who are noisy and much alike. Fast ones suit programs. */
static const float rates[RPS_N_LEARNERS] = { 0.008f, 0.08f, 0.3f, 1.0f };
static const float prior_shares[RPS_N_LEARNERS] = { 1.0f, 0.3f, 0.3f, 0.0f };

/* A source's steps shrink as its experience grows, as in Adagrad. Experience also fades, so that
 * learning never stops. */
#define FIRST_EXPERIENCE 0.5f
#define EXPERIENCE_DECAY 0.998f

#define MERIT_DECAY 0.98f
#define LONE_DECAY 0.999f

/* The best single source starts with little trust, since early on it is best only by chance. */
#define LONE_FIRST_MERIT (-4.0f)

/* Added to each chance before its logarithm is taken, to limit what one wrong forecast costs. */
#define MIN_CHANCE 0.01f

void
rps_softmax (float *values, guint n_values)
{
  float highest = values[0];
  float total = 0;

  for (guint i = 1; i < n_values; i++)
    highest = MAX (highest, values[i]);

  for (guint i = 0; i < n_values; i++)
    {
      /* Smaller chances make no difference, and lead to slow subnormal numbers. */
      values[i] = expf (MAX (values[i] - highest, -20));
      total += values[i];
    }

  for (guint i = 0; i < n_values; i++)
    values[i] /= total;
}

void
rps_mixer_init (RpsMixer *self, guint n_throws, const RpsPrior *prior)
{
  *self = (RpsMixer){ n_throws, .merits[RPS_N_LEARNERS] = LONE_FIRST_MERIT };

  for (guint source = 0; source < RPS_N_SOURCES; source++)
    for (guint steps = 1; steps < n_throws; steps++)
      {
        float weight = RPS_PRIOR_UNIT * prior->weights[source][rps_steps_get_kind (steps) - 1];

        for (guint i = 0; i < RPS_N_LEARNERS; i++)
          self->weights[source][steps][i] = prior_shares[i] * weight;
      }
}

static void
forecast_by_lone_source (RpsMixer *self, const RpsSigns *signs)
{
  const RpsSign *best = signs->items;

  for (const RpsSign *sign = signs->items; sign < signs->items + signs->len; sign++)
    if (self->lone_scores[sign->source] > self->lone_scores[best->source])
      best = sign;

  for (RpsThrow t = 0; t < self->n_throws; t++)
    self->forecasts[RPS_N_LEARNERS].chances[t] = 1.0f / self->n_throws + best->leanings[t];
}

static void
blend_forecasts (RpsMixer *self)
{
  float trust[RPS_N_FORECASTS];

  memcpy (trust, self->merits, sizeof trust);
  rps_softmax (trust, RPS_N_FORECASTS);

  self->blend = (RpsForecast){ 0 };
  for (guint i = 0; i < RPS_N_FORECASTS; i++)
    for (RpsThrow t = 0; t < self->n_throws; t++)
      self->blend.chances[t] += trust[i] * self->forecasts[i].chances[t];
}

void
rps_mixer_forecast (RpsMixer *self, const RpsSigns *signs)
{
  guint n = self->n_throws;

  for (RpsThrow next = 0; next < n; next++)
    {
      float scores[RPS_N_LEARNERS] = { 0 };

      for (RpsThrow from = 0; from < n; from++)
        {
          guint steps = rps_steps_between (from, next, n);

          for (const RpsSign *sign = signs->items; sign < signs->items + signs->len; sign++)
            for (guint i = 0; i < RPS_N_LEARNERS; i++)
              scores[i] += self->weights[sign->source][steps][i] * sign->leanings[from];
        }

      for (guint i = 0; i < RPS_N_LEARNERS; i++)
        self->forecasts[i].chances[next] = scores[i];
    }

  for (guint i = 0; i < RPS_N_LEARNERS; i++)
    rps_softmax (self->forecasts[i].chances, n);
  forecast_by_lone_source (self, signs);
  blend_forecasts (self);
}

/* Updates the score and experience of @sign's source, and returns the source's step size. */
static float
assess (RpsMixer *self, const RpsSign *sign, RpsThrow other)
{
  float surprise = 1 + MIN_CHANCE - self->blend.chances[other];
  float *experience = &self->experience[sign->source];
  float *lone_score = &self->lone_scores[sign->source];
  float strength = 1e-6f;

  for (RpsThrow t = 0; t < self->n_throws; t++)
    strength += sign->leanings[t] * sign->leanings[t];

  /* By the Brier score, which needs no logarithm. */
  *lone_score = *lone_score * LONE_DECAY + 2 * sign->leanings[other] - strength;
  *experience = *experience * EXPERIENCE_DECAY + strength * surprise;

  return 1 / sqrtf (FIRST_EXPERIENCE + *experience);
}

void
rps_mixer_learn (RpsMixer *self, const RpsSigns *signs, RpsThrow other)
{
  guint n = self->n_throws;

  /* Listed twice round the circle, so that a throw plus some steps needs no wrapping. */
  float errors[2 * RPS_MAX_THROWS][RPS_N_LEARNERS] = { 0 };

  for (guint i = 0; i < RPS_N_FORECASTS; i++)
    self->merits[i] =
        self->merits[i] * MERIT_DECAY + logf (MIN_CHANCE + self->forecasts[i].chances[other]);

  for (guint i = 0; i < RPS_N_LEARNERS; i++)
    for (RpsThrow t = 0; t < n; t++)
      errors[t][i] = errors[t + n][i] = rates[i] * ((t == other) - self->forecasts[i].chances[t]);

  for (const RpsSign *sign = signs->items; sign < signs->items + signs->len; sign++)
    {
      float step_size = assess (self, sign, other);

      for (guint steps = 0; steps < n; steps++)
        {
          float changes[RPS_N_LEARNERS] = { 0 };

          for (RpsThrow from = 0; from < n; from++)
            for (guint i = 0; i < RPS_N_LEARNERS; i++)
              changes[i] += errors[from + steps][i] * sign->leanings[from];
          for (guint i = 0; i < RPS_N_LEARNERS; i++)
            self->weights[sign->source][steps][i] += step_size * changes[i];
        }
    }
}
