#include "core/mind/network.h"

#include <string.h>

#define RELIABILITY_DECAY 0.9f
#define OUTCOME_DECAY 0.8f

/* Brings leanings to about the size of the other inputs, so that they are fitted as quickly. */
#define LEANING_SCALE 3.0f

/* After this many rounds, the input that says "a stranger" has fallen to a half. */
#define STRANGER_ROUNDS 3.0f

/* Where a trait counts the coming round. */
typedef struct
{
  guint n_rounds;  /* that must have been played */
  RpsThrow anchor; /* the next throw is counted by its steps from here */
  guint key;       /* rounds with different keys are counted apart */
} Trait;

/* The kind of step from the mind's throw to the other player's, @age rounds before the last. */
static guint
get_outcome (const RpsRecent *recent, guint age)
{
  const RpsThrow *round = recent->throws[age];

  return rps_steps_get_kind (
      rps_steps_between (round[RPS_WHOSE_OWN], round[RPS_WHOSE_OTHER], recent->n_throws));
}

/* The kind of step that a player took to their throw in that round, from the one before. */
static guint
get_move (const RpsRecent *recent, RpsWhose whose, guint age)
{
  return rps_steps_get_kind (rps_steps_between (recent->throws[age + 1][whose],
                                                recent->throws[age][whose], recent->n_throws));
}

static void
read_traits (const RpsRecent *recent, Trait traits[RPS_N_TRAITS])
{
  RpsThrow last = recent->throws[0][RPS_WHOSE_OTHER];
  RpsThrow faced = recent->throws[0][RPS_WHOSE_OWN];
  guint outcome = get_outcome (recent, 0);
  guint move = get_move (recent, RPS_WHOSE_OTHER, 0);
  const Trait all[RPS_N_TRAITS] = {
    /* Their favourite throw. */
    { 0, RPS_THROW_ROCK },
    /* How they answer the throw that they last faced, such as by copying or beating it. */
    { 1, faced },
    /* Their favourite step from their last throw: to stay, or to go up or down. */
    { 1, last },
    /* Their step after a win, a loss or a tie. */
    { 1, last, outcome },
    /* Their step after each kind of step. */
    { 2, last, move },
    /* Their step after each kind of step and its outcome. */
    { 2, last, move * RPS_N_STEP_KINDS + outcome },
  };

  memcpy (traits, all, sizeof all);
}

void
rps_profile_add (RpsProfile *self, const RpsRecent *recent, RpsThrow own, RpsThrow other)
{
  guint n = recent->n_throws;
  Trait traits[RPS_N_TRAITS];

  read_traits (recent, traits);
  for (guint i = 0; i < RPS_N_TRAITS; i++)
    {
      const Trait *trait = &traits[i];
      RpsNextThrows *next = &self->traits[i][trait->key];
      guint steps = rps_steps_between (trait->anchor, other, n);
      float leanings[RPS_MAX_THROWS];

      if (recent->n_rounds < trait->n_rounds)
        continue;

      rps_get_leanings (next->recent, n, leanings);
      self->reliabilities[i] = self->reliabilities[i] * RELIABILITY_DECAY + leanings[steps];
      rps_next_throws_add (next, steps);
    }

  /* The constant keeps out subnormal numbers, which are slow. */
  for (guint i = 0; i < RPS_N_STEP_KINDS; i++)
    self->outcomes[i] = self->outcomes[i] * OUTCOME_DECAY + 1e-6f;
  self->outcomes[rps_steps_get_kind (rps_steps_between (own, other, n))] += 1 - OUTCOME_DECAY;
  self->n_rounds++;
}

/* Each of these fills some inputs, which are 0 to begin with, and returns the next one. */

static float *
describe_rounds (const RpsRecent *recent, float *inputs)
{
  const struct
  {
    guint n_rounds; /* that must have been played */
    guint kind;
  } facts[] = {
    { 1, rps_steps_get_kind (recent->throws[0][RPS_WHOSE_OTHER]) },
    { 1, get_outcome (recent, 0) },
    { 2, get_outcome (recent, 1) },
    { 2, get_move (recent, RPS_WHOSE_OWN, 0) },
    { 2, get_move (recent, RPS_WHOSE_OTHER, 0) },
    { 3, get_move (recent, RPS_WHOSE_OTHER, 1) },
  };

  *inputs++ = recent->n_rounds == 0;
  for (guint i = 0; i < G_N_ELEMENTS (facts); i++, inputs += RPS_N_STEP_KINDS)
    inputs[facts[i].kind] = recent->n_rounds >= facts[i].n_rounds;

  return inputs;
}

static float *
describe_counts (const RpsRecent *recent, const Trait *trait, const float *counts, float *inputs)
{
  guint n = recent->n_throws;
  guint last = rps_steps_between (trait->anchor, recent->throws[0][RPS_WHOSE_OTHER], n);
  float leanings[RPS_MAX_THROWS];

  rps_get_leanings (counts, n, leanings);
  for (guint i = 0; i < n && recent->n_rounds >= trait->n_rounds; i++)
    inputs[rps_steps_get_kind (rps_steps_between (last, i, n))] += LEANING_SCALE * leanings[i];

  return inputs + RPS_N_STEP_KINDS;
}

void
rps_profile_describe (const RpsProfile *self, const RpsRecent *recent, float inputs[RPS_N_INPUTS])
{
  float *next = memset (inputs, 0, RPS_N_INPUTS * sizeof *inputs);
  Trait traits[RPS_N_TRAITS];

  *next++ = 1; /* its weights are the units' biases */
  *next++ = STRANGER_ROUNDS / (STRANGER_ROUNDS + self->n_rounds);
  next = describe_rounds (recent, next);
  for (guint i = 0; i < RPS_N_STEP_KINDS; i++)
    *next++ = 2 * self->outcomes[i];

  read_traits (recent, traits);
  for (guint i = 0; i < RPS_N_TRAITS; i++)
    {
      const RpsNextThrows *counts = &self->traits[i][traits[i].key];

      next = describe_counts (recent, &traits[i], counts->ever, next);
      next = describe_counts (recent, &traits[i], counts->recent, next);
      *next++ = self->reliabilities[i] / 2;
    }

  g_assert (next == inputs + RPS_N_INPUTS);
}

RpsActivity
rps_network_run (const RpsNetwork *self, const float inputs[RPS_N_INPUTS])
{
  RpsActivity activity = { 0 };

  for (guint i = 0; i < RPS_N_INPUTS; i++)
    for (guint unit = 0; unit < RPS_N_UNITS; unit++)
      activity.units[unit] += self->input_weights[i][unit] * inputs[i];

  for (guint unit = 0; unit < RPS_N_UNITS; unit++)
    activity.units[unit] = MAX (activity.units[unit], 0);

  for (guint kind = 0; kind < RPS_N_STEP_KINDS; kind++)
    for (guint unit = 0; unit < RPS_N_UNITS; unit++)
      activity.scores[kind] += self->output_weights[kind][unit] * activity.units[unit];

  return activity;
}

void
rps_network_score_throws (const RpsNetwork *self,
                          const RpsProfile *profile,
                          const RpsRecent *recent,
                          float scores[RPS_MAX_THROWS])
{
  RpsThrow last = recent->throws[0][RPS_WHOSE_OTHER];
  float inputs[RPS_N_INPUTS];
  RpsActivity activity;

  rps_profile_describe (profile, recent, inputs);
  activity = rps_network_run (self, inputs);
  for (RpsThrow t = 0; t < recent->n_throws; t++)
    scores[t] = activity.scores[rps_steps_get_kind (rps_steps_between (last, t, recent->n_throws))];
}
