#include "arena/commands.h"
#include "arena/recording.h"
#include "arena/sample.h"

/* Each game is replayed with this many seeds, so that one seed's luck does not decide the edge. */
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

/* The mean edge from round @start up to @end. The opponent first recalls the @n_recalled rounds
 * before @start. */
static double
get_mean_edge (const RpsOpponentKind *kind,
               guint32 seed,
               const GArray *game,
               guint n_recalled,
               guint start,
               guint end)
{
  const RpsRound *rounds = &g_array_index (game, RpsRound, start);
  double sum = 0;

  for (guint i = 0; i < N_SEEDS; i++)
    {
      g_autoptr (RpsOpponent) opponent = rps_opponent_new (kind, RPS_N_THROWS, seed + i);

      rps_opponent_recall (opponent, rounds - n_recalled, n_recalled);
      sum += get_edge (opponent, rounds, MIN (end, game->len) - start);
    }

  return sum / N_SEEDS;
}

/* Adds one game to each of two samples. */
typedef void (*Measure) (const RpsOpponentKind *kind,
                         guint32 seed,
                         const GArray *game,
                         RpsSample samples[]);

static void
measure_edges (const RpsOpponentKind *kind, guint32 seed, const GArray *game, RpsSample samples[])
{
  rps_sample_add (&samples[0], get_mean_edge (kind, seed, game, 0, 0, game->len));
  rps_sample_add (&samples[1], get_mean_edge (kind, seed, game, 0, 0, RPS_EARLY_ROUNDS));
}

static void
measure_memory (const RpsOpponentKind *kind, guint32 seed, const GArray *game, RpsSample samples[])
{
  guint half = game->len / 2;
  double without_memory = get_mean_edge (kind, seed, game, 0, half, half + RPS_EARLY_ROUNDS);
  double with_memory = get_mean_edge (kind, seed, game, MIN (half, RPS_RECALL_ROUNDS), half,
                                      half + RPS_EARLY_ROUNDS);

  rps_sample_add (&samples[0], without_memory);
  rps_sample_add (&samples[1], with_memory - without_memory);
}

static gboolean
run (const RpsArguments *arguments,
     Measure measure,
     const char *title,
     const char *other_title,
     GError **error)
{
  const RpsOpponentKind *kind = rps_arena_find_opponent (arguments->operands[0], error);
  g_autoptr (GPtrArray) games =
      kind != NULL ? rps_recording_load (arguments->operands[1], error) : NULL;
  g_autoptr (GRand) seeds = g_rand_new_with_seed (arguments->seed);
  RpsSample samples[2] = { 0 };

  if (games == NULL)
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    {
      rps_progress_report (i, games->len);
      measure (kind, g_rand_int (seeds), games->pdata[i], samples);
    }

  g_print ("%s against recorded people (games %u, seed %u)\n", arguments->operands[0], games->len,
           arguments->seed);
  rps_sample_print (&samples[0], title);
  rps_sample_print (&samples[1], other_title);
  g_print (RPS_RECORDING_CAVEAT);

  return TRUE;
}

gboolean
rps_arena_replay (const RpsArguments *arguments, GError **error)
{
  return run (arguments, measure_edges, "Edge",
              "Edge in the first " G_STRINGIFY (RPS_EARLY_ROUNDS) " rounds", error);
}

gboolean
rps_arena_revisit (const RpsArguments *arguments, GError **error)
{
  return run (arguments, measure_memory, "Early edge in the later visit, with no memory",
              "Gain from remembering the earlier visit", error);
}
