#include "core/mind/mixer.h"

#include <math.h>
#include <string.h>

/* Slow learners suit people, who are noisy and much alike. Fast ones suit programs. */
static const float rates[RPS_N_LEARNERS] = { 0.004f, 0.12f, 0.35f, 0.8f };

/* How far each learner believes the network at first. All its other weights start at 0. */
static const float network_weights[RPS_N_LEARNERS] = { 1.0f, 0.6f, 0.0f, 0.0f };

/* A source's steps shrink as its experience grows, as in Adagrad. Experience also fades, so that
 * learning never stops. */
#define FIRST_EXPERIENCE 1.0f
#define EXPERIENCE_DECAY 0.998f

/* A source's steps also grow with its weights, up to a limit. Few sources matter against any one
 * player, so those learn quickly, while the rest stay near 0 and add little noise. */
#define BASE_WEIGHT 0.1f
#define MAX_WEIGHT 2.0f

#define MERIT_DECAY 0.98f
#define LONE_DECAY 0.999f

/* The slowest learner starts with the most trust, since the rival is most likely a person. */
#define SLOW_FIRST_MERIT 4.0f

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
rps_mixer_init (RpsMixer *self, guint n_throws)
{
  *self = (RpsMixer){ n_throws, .merits[0] = SLOW_FIRST_MERIT,
                      .merits[RPS_N_LEARNERS] = LONE_FIRST_MERIT };

  for (guint i = 0; i < RPS_N_LEARNERS; i++)
    self->weights[RPS_NETWORK_SOURCE][0][i] = network_weights[i];
}

static void
forecast_by_lone_source (RpsMixer *self, const RpsSigns *signs)
{
  const RpsSign *best = signs->items;

  /* The last sign is the network's, whose unbounded leanings could give a negative chance. */
  for (const RpsSign *sign = signs->items; sign < signs->items + signs->len - 1; sign++)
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
  float scores[RPS_MAX_THROWS][RPS_N_LEARNERS] = { 0 };

  for (const RpsSign *sign = signs->items; sign < signs->items + signs->len; sign++)
    for (RpsThrow next = 0; next < n; next++)
      for (RpsThrow from = 0; from < n; from++)
        for (guint i = 0; i < RPS_N_LEARNERS; i++)
          scores[next][i] += self->weights[sign->source][rps_steps_between (from, next, n)][i] *
                             sign->leanings[from];

  for (guint i = 0; i < RPS_N_LEARNERS; i++)
    {
      for (RpsThrow t = 0; t < n; t++)
        self->forecasts[i].chances[t] = scores[t][i];
      rps_softmax (self->forecasts[i].chances, n);
    }

  forecast_by_lone_source (self, signs);
  blend_forecasts (self);
}

/* Updates the score and experience of @sign's source, and returns the source's step size. */
static float
assess (RpsMixer *self, const RpsSign *sign, RpsThrow other, guint n)
{
  float surprise = 1 + MIN_CHANCE - self->blend.chances[other];
  float *experience = &self->experience[sign->source];
  float *lone_score = &self->lone_scores[sign->source];
  float strength = 1e-6f;

  for (RpsThrow t = 0; t < n; t++)
    strength += sign->leanings[t] * sign->leanings[t];

  /* By the Brier score, which needs no logarithm. */
  *lone_score = *lone_score * LONE_DECAY + 2 * sign->leanings[other] - strength;
  *experience = *experience * EXPERIENCE_DECAY + strength * surprise;

  return 1 / sqrtf (FIRST_EXPERIENCE + *experience);
}

/* Gives each learner's step size for a source with these @weights. */
static void
scale_step (float step_size, float weights[][RPS_N_LEARNERS], float *step_sizes, guint n)
{
  float sizes[RPS_N_LEARNERS] = { 0 };

  for (guint steps = 0; steps < n; steps++)
    for (guint i = 0; i < RPS_N_LEARNERS; i++)
      sizes[i] += fabsf (weights[steps][i]);

  for (guint i = 0; i < RPS_N_LEARNERS; i++)
    step_sizes[i] = step_size * (BASE_WEIGHT + MIN (sizes[i], MAX_WEIGHT));
}

void
rps_mixer_learn (RpsMixer *self, const RpsSigns *signs, RpsThrow other)
{
  guint n = self->n_throws;
  float errors[RPS_MAX_THROWS][RPS_N_LEARNERS];

  for (guint i = 0; i < RPS_N_FORECASTS; i++)
    self->merits[i] =
        self->merits[i] * MERIT_DECAY + logf (MIN_CHANCE + self->forecasts[i].chances[other]);

  for (RpsThrow t = 0; t < n; t++)
    for (guint i = 0; i < RPS_N_LEARNERS; i++)
      errors[t][i] = rates[i] * ((t == other) - self->forecasts[i].chances[t]);

  for (guint j = 0; j < signs->len; j++)
    {
      /* A copy, so that the compiler knows that changing a weight leaves it alone. */
      const RpsSign sign = signs->items[j];
      float step_sizes[RPS_N_LEARNERS];

      scale_step (assess (self, &signs->items[j], other, n), self->weights[sign.source], step_sizes,
                  n);

      for (guint steps = 0; steps < n; steps++)
        {
          float changes[RPS_N_LEARNERS] = { 0 };

          for (RpsThrow from = 0; from < n; from++)
            for (guint i = 0; i < RPS_N_LEARNERS; i++)
              changes[i] += errors[(from + steps) % n][i] * sign.leanings[from];
          for (guint i = 0; i < RPS_N_LEARNERS; i++)
            self->weights[sign.source][steps][i] += step_sizes[i] * changes[i];
        }
    }
}
