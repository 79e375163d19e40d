#include "arena/commands.h"
#include "arena/contender.h"
#include "arena/progress.h"
#include "arena/sample.h"

typedef struct
{
  const RpsArguments *arguments;
  RpsContender *contenders[RPS_N_SIDES];
  gint64 microseconds[RPS_N_SIDES];
  RpsSample leads;
} Series;

static void
series_clear (Series *series)
{
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    g_clear_pointer (&series->contenders[side], rps_contender_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Series, series_clear);

/* Plays the round at @index. @round holds the previous round on entry, and this one on return. */
static gboolean
play_round (Series *series, guint index, RpsRound *round, GError **error)
{
  const RpsRound last = *round;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      RpsPrompt prompt = { index == 0, last.throws[side], last.throws[rps_side_other (side)] };
      gint64 start = g_get_monotonic_time ();

      if (!rps_contender_ask (series->contenders[side], prompt, &round->throws[side], error))
        {
          g_prefix_error (error, "%s, game %u, round %u: ", series->arguments->operands[side],
                          series->leads.n + 1, index + 1);
          return FALSE;
        }
      series->microseconds[side] += g_get_monotonic_time () - start;
    }

  return TRUE;
}

static gboolean
play_game (Series *series, GError **error)
{
  guint64 n_rounds = series->arguments->rounds;
  RpsRound round = { 0 };
  RpsTally tally = { 0 };

  for (guint i = 0; i < n_rounds; i++)
    {
      rps_progress_report (series->leads.n * n_rounds + i, series->arguments->games * n_rounds);
      if (!play_round (series, i, &round, error))
        return FALSE;
      rps_tally_add (&tally, rps_round_get_winner (round));
    }

  rps_sample_add (&series->leads, rps_tally_get_lead (tally));

  return TRUE;
}

gboolean
rps_arena_match (const RpsArguments *arguments, GError **error)
{
  g_autoptr (GRand) seeds = g_rand_new_with_seed (arguments->seed);
  g_auto (Series) series = { arguments };
  char **names = arguments->operands;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      series.contenders[side] =
          rps_contender_new (names[side], g_rand_int (seeds), arguments->timeout, error);
      if (series.contenders[side] == NULL)
        return FALSE;
    }

  while (series.leads.n < arguments->games)
    {
      if (!play_game (&series, error))
        return FALSE;
    }

  g_print ("%s against %s (games %u, rounds %u, seed %u)\n", names[0], names[1], arguments->games,
           arguments->rounds, arguments->seed);
  rps_sample_print (&series.leads, "Mean of wins - losses");
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    g_print ("Microseconds per throw: %.1f for %s\n",
             (double) series.microseconds[side] / arguments->games / arguments->rounds,
             names[side]);

  return TRUE;
}
