#include "arena/commands.h"
#include "arena/contender.h"
#include "arena/recording.h"
#include "arena/sample.h"

/* The length of a real match. */
#define EARLY_ROUNDS 20

/* Each game is replayed with this many seeds, so that the early edge is not down to one. */
#define N_SEEDS 5

/* Wins − losses per 100 rounds. @opponent is told the recorded throws as its own. */
static double
get_edge (RpsOpponent *opponent, const RpsRound *rounds, guint n_rounds)
{
  int lead = 0;

  for (guint i = 0; i < n_rounds; i++)
    {
      RpsThrow person = rounds[i].throws[RPS_SIDE_FIRST];

      lead += rps_throw_score (rps_opponent_choose (opponent), person);
      rps_opponent_observe (opponent, rounds[i].throws[RPS_SIDE_SECOND], person);
    }

  return 100.0 * lead / n_rounds;
}

static double
get_mean_edge (const RpsOpponentKind *kind, guint32 seed, const RpsRound *rounds, guint n_rounds)
{
  double sum = 0;

  for (guint i = 0; i < N_SEEDS; i++)
    {
      g_autoptr (RpsOpponent) opponent = rps_opponent_new (kind, RPS_N_THROWS, seed + i);

      sum += get_edge (opponent, rounds, n_rounds);
    }

  return sum / N_SEEDS;
}

gboolean
rps_arena_replay (const RpsArguments *arguments, GError **error)
{
  const RpsOpponentKind *kind = rps_arena_find_opponent (arguments->words[0], error);
  g_autoptr (GPtrArray) games =
      kind != NULL ? rps_recording_load (arguments->words[1], error) : NULL;
  g_autoptr (GRand) seeds = g_rand_new_with_seed (arguments->seed);
  RpsSample whole = { 0 };
  RpsSample early = { 0 };

  if (games == NULL)
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    {
      GArray *game = games->pdata[i];
      const RpsRound *rounds = &g_array_index (game, RpsRound, 0);
      guint32 seed = g_rand_int (seeds);

      rps_progress_report (i, games->len);
      rps_sample_add (&whole, get_mean_edge (kind, seed, rounds, game->len));
      rps_sample_add (&early, get_mean_edge (kind, seed, rounds, MIN (game->len, EARLY_ROUNDS)));
    }

  g_print ("%s against recorded people (games %u, seed %u)\n", arguments->words[0], games->len,
           arguments->seed);
  rps_sample_print (&whole, "Edge");
  rps_sample_print (&early, "Edge in the first " G_STRINGIFY (EARLY_ROUNDS) " rounds");
  g_print (
      "Recorded people cannot react: this shows how well it predicts, not how a match would end.\n");

  return TRUE;
}
