#include "arena/training.h"

#include "core/mind/mixer.h"
#include "core/round.h"

/* A game has only one opening, and openings matter most. So it is also cut into overlapping
 * stretches, each of which is played as a new match. */
#define STRETCH_LENGTH 40
#define STRETCH_SPACING 10

/* In one stretch out of this many, the rounds before it are recalled as an earlier match. */
#define RECALL_SPACING 5

/* People do not open a game as they go on with it, so its first rounds count this many times. */
#define OPENING_LENGTH 10
#define N_OPENINGS 24

/* Fitted on the recorded people alone, a network is slow to notice a plain rule, such as always
 * throwing rock. So such players are made up, for this share of the steps. */
#define N_MADE_UP 2000
#define MADE_UP_SHARE 0.08

#define STEPS_PER_ROUND 40
#define RATE 0.008f
#define FIRST_WEIGHT 0.15

/* Pulls the weights towards 0, so that they do not learn the quirks of these particular people. */
#define WEIGHT_DECAY 0.001f

typedef struct
{
  float inputs[RPS_N_INPUTS];
  guint step; /* that the person then took */
} Example;

/* Adds @length rounds from @start, as a match against someone known from round @first_known. */
static void
add_stretch (GArray *examples,
             const GArray *game,
             guint first_known,
             guint start,
             guint length,
             gboolean is_real_opening)
{
  RpsProfile profile = { 0 };
  RpsRecent recent = { RPS_N_THROWS };

  for (guint i = first_known; i < MIN (start + length, game->len); i++)
    {
      const RpsThrow *throws = g_array_index (game, RpsRound, i).throws;
      Example example;

      if (i == start)
        recent = (RpsRecent){ RPS_N_THROWS };

      /* Only real openings may teach how a stranger opens. */
      if (i >= start && (i > first_known || is_real_opening))
        {
          rps_profile_describe (&profile, &recent, example.inputs);
          example.step = rps_steps_between (recent.throws[0][RPS_WHOSE_OTHER],
                                            throws[RPS_SIDE_FIRST], RPS_N_THROWS);
          g_array_append_val (examples, example);
        }

      rps_profile_add (&profile, &recent, throws[RPS_SIDE_SECOND], throws[RPS_SIDE_FIRST]);
      rps_recent_add (&recent, throws[RPS_SIDE_SECOND], throws[RPS_SIDE_FIRST]);
    }
}

static void
add_game (GArray *examples, const GArray *game)
{
  for (guint i = 0; i < N_OPENINGS; i++)
    add_stretch (examples, game, 0, 0, OPENING_LENGTH, TRUE);

  for (guint i = 0, start = 0; start < game->len; i++, start += STRETCH_SPACING)
    add_stretch (examples, game, i % RECALL_SPACING == 0 ? 0 : start, start, STRETCH_LENGTH, FALSE);
}

/* A player who, some of the time, has a favourite throw or a fixed step for each outcome. */
static void
add_made_up_player (GArray *examples, GRand *rand)
{
  g_autoptr (GArray) game = g_array_new (FALSE, FALSE, sizeof (RpsRound));
  gboolean has_favourite = g_rand_int_range (rand, 0, 4) == 0;
  double steadiness = g_rand_double (rand);
  guint start = g_rand_int_range (rand, 0, RECALL_SPACING) == 0 ? STRETCH_SPACING : 0;
  guint steps[RPS_N_THROWS];
  RpsRound round = { 0 };

  /* Half the steps are to stay, since that is the plainest rule. */
  for (guint i = 0; i < RPS_N_THROWS; i++)
    steps[i] = g_rand_boolean (rand) ? 0 : g_rand_int_range (rand, 1, RPS_N_THROWS);

  for (guint i = 0; i < start + STRETCH_LENGTH; i++)
    {
      RpsThrow last = round.throws[RPS_SIDE_FIRST];
      guint outcome = rps_steps_between (round.throws[RPS_SIDE_SECOND], last, RPS_N_THROWS);

      for (RpsSide side = 0; side < RPS_N_SIDES; side++)
        round.throws[side] = g_rand_int_range (rand, 0, RPS_N_THROWS);
      if (g_rand_double (rand) < steadiness && (i > 0 || has_favourite))
        round.throws[RPS_SIDE_FIRST] =
            has_favourite ? steps[0] : rps_throw_step (last, steps[outcome], RPS_N_THROWS);
      g_array_append_val (game, round);
    }

  add_stretch (examples, game, 0, start, STRETCH_LENGTH, FALSE);
}

/* Moves the weights that lead from one input, or to one score, along @amount times @directions. */
static void
adjust (float *restrict weights, const float *restrict directions, float amount, float rate)
{
  for (guint unit = 0; unit < RPS_N_UNITS; unit++)
    weights[unit] += rate * amount * directions[unit] - rate * WEIGHT_DECAY * weights[unit];
}

/* One step of backpropagation, towards a higher likelihood of @example. */
static void
learn (RpsNetwork *network, const Example *example, float rate)
{
  RpsActivity activity = rps_network_run (network, example->inputs);
  float unit_errors[RPS_N_UNITS] = { 0 };

  rps_softmax (activity.scores, RPS_N_STEP_KINDS);
  for (guint step = 0; step < RPS_N_STEP_KINDS; step++)
    {
      float error = (step == example->step) - activity.scores[step];

      for (guint unit = 0; unit < RPS_N_UNITS; unit++)
        unit_errors[unit] +=
            error * network->output_weights[step][unit] * (activity.units[unit] > 0);
      adjust (network->output_weights[step], activity.units, error, rate);
    }

  for (guint i = 0; i < RPS_N_INPUTS; i++)
    adjust (network->input_weights[i], unit_errors, example->inputs[i], rate);
}

static void
randomize (float weights[][RPS_N_UNITS], guint n_rows, GRand *rand)
{
  for (guint row = 0; row < n_rows; row++)
    for (guint unit = 0; unit < RPS_N_UNITS; unit++)
      weights[row][unit] = g_rand_double_range (rand, -FIRST_WEIGHT, FIRST_WEIGHT);
}

static GArray *
new_examples (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Example));
}

/* Every group is drawn from as often, however few its rounds. Those whose games are short are the
 * hardest to read, and would otherwise drown. */
static const Example *
draw_example (const GPtrArray *of_groups, const GArray *made_up, GRand *rand)
{
  const GArray *examples = g_rand_double (rand) < MADE_UP_SHARE
                               ? made_up
                               : of_groups->pdata[g_rand_int_range (rand, 0, of_groups->len)];

  return &g_array_index (examples, Example, g_rand_int_range (rand, 0, examples->len));
}

RpsNetwork *
rps_train_network (const GPtrArray *groups)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);
  g_autoptr (GPtrArray) of_groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) made_up = new_examples ();
  RpsNetwork *network = g_new (RpsNetwork, 1);
  gsize n_steps = 0;

  for (guint i = 0; i < groups->len; i++)
    {
      const GPtrArray *games = groups->pdata[i];

      if (games->len > 0)
        g_ptr_array_add (of_groups, new_examples ());
      for (guint j = 0; j < games->len; j++)
        {
          const GArray *game = games->pdata[j];

          add_game (of_groups->pdata[of_groups->len - 1], game);
          n_steps += (gsize) STEPS_PER_ROUND * game->len;
        }
    }

  for (guint i = 0; i < N_MADE_UP; i++)
    add_made_up_player (made_up, rand);

  randomize (network->input_weights, RPS_N_INPUTS, rand);
  randomize (network->output_weights, RPS_N_STEP_KINDS, rand);
  for (gsize i = 0; i < n_steps; i++)
    learn (network, draw_example (of_groups, made_up, rand), RATE * (n_steps - i) / n_steps);

  return network;
}
