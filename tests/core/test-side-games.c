#include <math.h>

#include "core/eggs.h"
#include "core/race.h"

#define N_GAMES 50000
#define MOST_TURNS 60

/* Within four standard deviations. */
static void
assert_odds (guint count, double chance)
{
  g_assert_cmpfloat_with_epsilon (count, chance * N_GAMES,
                                  1 + 4 * sqrt (N_GAMES * chance * (1 - chance)));
}

static void
test_eggs_follow_the_binomial (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint counts[RPS_N_EGGS + 1] = { 0 };
  RpsEggs eggs = { 0 };
  double chance = pow (0.5, RPS_N_EGGS);

  while (eggs.n_played < N_GAMES)
    {
      rps_eggs_play (&eggs, 6, rand);
      counts[rps_eggs_count_hard (&eggs, RPS_N_EGGS)]++;
    }

  g_assert_cmpuint (eggs.n_won, ==, counts[6]);
  for (guint n_hard = 0; n_hard <= RPS_N_EGGS; n_hard++)
    {
      assert_odds (counts[n_hard], chance);
      chance = chance * (RPS_N_EGGS - n_hard) / (n_hard + 1);
    }
}

/* The exact chance that one ship is still short of @distance after each number of turns. */
static void
compute_chances_of_flying (guint distance, double flying[MOST_TURNS + 1])
{
  double at[RPS_RACE_LONGEST] = { 1 };

  flying[0] = 1;
  for (guint turn = 1; turn <= MOST_TURNS; turn++)
    {
      flying[turn] = 0;
      for (guint position = distance; position-- > 0;)
        {
          for (guint boost = 1; boost <= MIN (position, 10); boost++)
            at[position] += at[position - boost];
          at[position] /= 11;
          flying[turn] += at[position];
        }
    }
}

static void
test_races_follow_the_exact_odds (void)
{
  for (guint distance = RPS_RACE_SHORTEST; distance <= RPS_RACE_LONGEST; distance *= 2)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (distance);
      g_autoptr (RpsRace) race = rps_race_new ();
      guint lengths[MOST_TURNS + 1] = { 0 };
      double flying[MOST_TURNS + 1];
      double tie = 0;

      for (guint i = 0; i < N_GAMES; i++)
        {
          rps_race_run (race, distance, rand);
          lengths[MIN (rps_race_get_n_turns (race), MOST_TURNS)]++;
        }

      compute_chances_of_flying (distance, flying);
      for (guint turn = 1; turn <= MOST_TURNS; turn++)
        {
          tie += pow (flying[turn - 1] - flying[turn], 2);
          assert_odds (lengths[turn], fabs (pow (flying[turn - 1], 2) - pow (flying[turn], 2)));
        }

      assert_odds (race->tally.ties, tie);
      assert_odds (race->tally.wins[RPS_SIDE_FIRST], (1 - tie) / 2);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/side-games/eggs-follow-the-binomial", test_eggs_follow_the_binomial);
  g_test_add_func ("/side-games/races-follow-the-exact-odds", test_races_follow_the_exact_odds);

  return g_test_run ();
}
