/* What holds for any match of any mode, tried on seeded random ones. */

#include "script.h"

#define N_MATCHES 500
#define MOST_ROUNDS 80

static RpsMatch *
play_at_random (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  RpsMode mode = seed % RPS_N_MODES;
  guint length = rps_mode_has_length (mode)
                     ? 1 + rps_mode_get_lengths (mode).step * g_rand_int_range (rand, 0, 12)
                     : 0;
  RpsSetup setup = setup_for (mode, length, NULL);
  RpsMatch *match;

  setup.n_throws = seed % 2 == 0 ? RPS_N_THROWS : RPS_MAX_THROWS;
  match = rps_match_new (&setup);

  for (int n = g_rand_int_range (rand, 0, MOST_ROUNDS); n > 0; n--)
    rps_match_play (match, (RpsRound){ { g_rand_int_range (rand, 0, setup.n_throws),
                                         g_rand_int_range (rand, 0, setup.n_throws) } });
  rps_match_finish (match);

  return match;
}

static void
test_tallies_add_up (void)
{
  for (guint32 seed = 0; seed < N_MATCHES; seed++)
    {
      g_autoptr (RpsMatch) match = play_at_random (seed);
      guint counts[3] = { 0 };

      for (guint i = 0; i < rps_match_get_n_rounds (match); i++)
        {
          RpsTally tally = rps_match_get_tally_after (match, i + 1);

          counts[rps_round_get_winner (rps_match_get_round (match, i))]++;
          g_assert_cmpuint (rps_tally_get_total (tally), ==, i + 1);
          g_assert_cmpuint (tally.ties, ==, counts[RPS_SIDE_NEITHER]);
          g_assert_cmpint (rps_tally_get_lead (tally), ==,
                           (int) counts[RPS_SIDE_FIRST] - (int) counts[RPS_SIDE_SECOND]);
        }
    }
}

static void
test_swapping_players_mirrors_the_result (void)
{
  for (guint32 seed = 0; seed < N_MATCHES; seed++)
    {
      g_autoptr (RpsMatch) match = play_at_random (seed);
      g_autoptr (RpsMatch) mirror = rps_match_new (rps_match_get_setup (match));

      for (guint i = 0; i < rps_match_get_n_rounds (match); i++)
        rps_match_play (mirror,
                        rps_round_seen_from (rps_match_get_round (match, i), RPS_SIDE_SECOND));
      rps_match_finish (mirror);

      g_assert_cmpuint (rps_match_get_n_rounds (mirror), ==, rps_match_get_n_rounds (match));
      g_assert_cmpint (rps_match_get_ending (mirror), ==, rps_match_get_ending (match));
      g_assert_cmpint (rps_match_get_winner (mirror), ==,
                       rps_side_other (rps_match_get_winner (match)));
    }
}

static void
test_no_throw_changes_a_match_that_is_over (void)
{
  for (guint32 seed = 0; seed < N_MATCHES; seed++)
    {
      g_autoptr (RpsMatch) match = play_at_random (seed);
      guint n_rounds = rps_match_get_n_rounds (match);
      RpsSide winner = rps_match_get_winner (match);

      play_more (match, "RP RP SP");
      g_assert_cmpuint (rps_match_get_n_rounds (match), ==, n_rounds);
      g_assert_cmpint (rps_match_get_winner (match), ==, winner);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/match-properties/tallies-add-up", test_tallies_add_up);
  g_test_add_func ("/match-properties/swapping-players-mirrors-the-result",
                   test_swapping_players_mirrors_the_result);
  g_test_add_func ("/match-properties/no-throw-changes-a-match-that-is-over",
                   test_no_throw_changes_a_match_that_is_over);

  return g_test_run ();
}
