/* Fits Mind Reader's prior: the one set of weights that best forecasts all the recorded people. */

#include "arena/commands.h"
#include "arena/progress.h"
#include "arena/recording.h"
#include "arena/sample.h"
#include "core/mind/counts.h"
#include "core/mind/mind.h"
#include "core/mind/mixer.h"

#include <math.h>
#include <string.h>

#define N_FOLDS 5
#define N_PASSES 4
#define RATE 0.02f

/* Pulls the weights towards 0, so that they do not learn the quirks of these particular people. */
#define WEIGHT_DECAY 0.002f

/* Early rounds count this many times over, since the prior matters most before the mixer adapts. */
#define EARLY_EMPHASIS 3.0f

/* Each round is scored with this many evenly spread values of luck, so that no seed matters. */
#define N_DRAWS 50

#define SOURCES_PER_LINE 6

/* The signs before one recorded round, and what the person then threw. */
typedef struct
{
  guint game;
  guint round;
  RpsThrow answer;
  guint n_signs;
  RpsSign signs[];
} Example;

typedef struct
{
  float weights[RPS_N_SOURCES][RPS_N_THROWS];
} Model;

static void
add_examples (GPtrArray *examples, const GArray *rounds, guint game)
{
  g_autoptr (RpsCounts) counts = rps_counts_new ();
  RpsRecent recent = { RPS_N_THROWS };

  for (guint i = 0; i < rounds->len; i++)
    {
      const RpsThrow *throws = g_array_index (rounds, RpsRound, i).throws;
      RpsSigns signs = { 0 };
      Example *example;

      rps_counts_look_up (counts, &recent, &signs);
      rps_situations_look_up (&recent, &signs);

      example = g_malloc (sizeof (Example) + signs.len * sizeof (RpsSign));
      *example = (Example){ game, i, throws[RPS_SIDE_FIRST], signs.len };
      memcpy (example->signs, signs.items, signs.len * sizeof (RpsSign));
      g_ptr_array_add (examples, example);

      rps_counts_add (counts, throws[RPS_SIDE_SECOND], throws[RPS_SIDE_FIRST]);
      rps_recent_add (&recent, throws[RPS_SIDE_SECOND], throws[RPS_SIDE_FIRST]);
    }
}

/* Shuffles the examples, or gradient descent would favour the last person in the file. The fixed
 * seed makes a fit repeatable. */
static GPtrArray *
make_examples (const GPtrArray *games)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);
  GPtrArray *examples = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < games->len; i++)
    add_examples (examples, games->pdata[i], i);

  for (guint i = 1; i < examples->len; i++)
    {
      guint j = g_rand_int_range (rand, 0, i + 1);
      Example *example = examples->pdata[i];

      examples->pdata[i] = examples->pdata[j];
      examples->pdata[j] = example;
    }

  return examples;
}

/* One step of gradient descent, on the same regression as the mixer's. */
static void
learn (Model *model, const Example *example, float rate)
{
  const RpsSign *end = example->signs + example->n_signs;
  float chances[RPS_N_THROWS] = { 0 };

  for (const RpsSign *sign = example->signs; sign < end; sign++)
    for (RpsThrow next = 0; next < RPS_N_THROWS; next++)
      for (RpsThrow from = 0; from < RPS_N_THROWS; from++)
        chances[next] += sign->leanings[from] *
                         model->weights[sign->source][rps_steps_between (from, next, RPS_N_THROWS)];
  rps_softmax (chances, RPS_N_THROWS);

  for (const RpsSign *sign = example->signs; sign < end; sign++)
    for (guint steps = 0; steps < RPS_N_THROWS; steps++)
      {
        float *weight = &model->weights[sign->source][steps];
        float change = -WEIGHT_DECAY * *weight;

        for (RpsThrow next = 0; next < RPS_N_THROWS; next++)
          change += ((next == example->answer) - chances[next]) *
                    sign->leanings[rps_steps_between (steps, next, RPS_N_THROWS)];
        *weight += rate * change;
      }
}

/* Leaves out the games of fold @held_out. N_FOLDS leaves out none. */
static RpsPrior
fit_prior (const GPtrArray *examples, guint held_out)
{
  Model model = { 0 };
  RpsPrior prior;

  for (guint pass = 0; pass < N_PASSES; pass++)
    for (guint i = 0; i < examples->len; i++)
      {
        const Example *example = examples->pdata[i];
        float progress = (pass + (float) i / examples->len) / N_PASSES;
        float emphasis = example->round < RPS_EARLY_ROUNDS ? EARLY_EMPHASIS : 1;

        if (example->game % N_FOLDS != held_out)
          learn (&model, example, RATE * emphasis * (1 - progress));
      }

  for (guint source = 0; source < RPS_N_SOURCES; source++)
    for (guint steps = 1; steps < RPS_N_THROWS; steps++)
      prior.weights[source][steps - 1] =
          lroundf ((model.weights[source][steps] - model.weights[source][0]) / RPS_PRIOR_UNIT);

  return prior;
}

/* Wins − losses per 100 rounds, over no more than the first @limit. */
static double
get_edge_with_prior (const RpsPrior *prior, const GArray *rounds, guint limit)
{
  g_autoptr (RpsMind) mind = rps_mind_new_with_prior (RPS_N_THROWS, prior);
  guint n_rounds = MIN (rounds->len, limit);
  int lead = 0;

  for (guint i = 0; i < n_rounds; i++)
    {
      const RpsThrow *throws = g_array_index (rounds, RpsRound, i).throws;

      for (guint j = 0; j < N_DRAWS; j++)
        lead +=
            rps_throw_score (rps_mind_choose (mind, (j + 0.5) / N_DRAWS), throws[RPS_SIDE_FIRST]);
      rps_mind_observe (mind, throws[RPS_SIDE_SECOND], throws[RPS_SIDE_FIRST]);
    }

  return 100.0 * lead / N_DRAWS / n_rounds;
}

/* Scores each person with a prior that was fitted without them. */
static void
cross_validate (const GPtrArray *games, const GPtrArray *examples)
{
  double whole = 0;
  double early = 0;

  for (guint fold = 0; fold < N_FOLDS; fold++)
    {
      RpsPrior prior = fit_prior (examples, fold);

      rps_progress_report (fold + 1, N_FOLDS + 1);

      for (guint i = fold; i < games->len; i += N_FOLDS)
        {
          whole += get_edge_with_prior (&prior, games->pdata[i], G_MAXUINT);
          early += get_edge_with_prior (&prior, games->pdata[i], RPS_EARLY_ROUNDS);
        }
    }

  g_printerr ("Cross-validated over people (games %u, folds %d)\n", games->len, N_FOLDS);
  g_printerr ("Edge: %+.1f\n", whole / games->len);
  g_printerr ("Edge in the first %d rounds: %+.1f\n", RPS_EARLY_ROUNDS, early / games->len);
  g_printerr (RPS_RECORDING_CAVEAT);
}

static void
print_prior (const RpsPrior *prior)
{
  g_print (
      "/* Made by `roshambo-arena fit people.txt`. Do not edit.\n"
      " *\n"
      " * The games were collected by Erik Brockbank and Edward Vul, \"Repeated rock, paper,\n"
      " * scissors play reveals limits in adaptive sequential behavior\", Cognitive Psychology\n"
      " * 151 (2024) 101654, and released under CC0. */\n\n"
      "#include \"core/mind/prior.h\"\n\n"
      "/* clang-format off */\n"
      "const RpsPrior rps_prior_of_people = { {");

  for (guint source = 0; source < RPS_N_SOURCES; source++)
    g_print ("%s {%5d,%5d },", source % SOURCES_PER_LINE == 0 ? "\n " : "",
             prior->weights[source][0], prior->weights[source][1]);

  g_print ("\n} };\n/* clang-format on */\n");
}

gboolean
rps_arena_fit (const RpsArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) games = rps_recording_load (arguments->operands[0], error);
  g_autoptr (GPtrArray) examples = NULL;
  RpsPrior prior;

  if (games == NULL)
    return FALSE;

  examples = make_examples (games);
  cross_validate (games, examples);
  prior = fit_prior (examples, N_FOLDS);
  print_prior (&prior);

  return TRUE;
}
