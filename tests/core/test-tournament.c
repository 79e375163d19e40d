#include <math.h>

#include "core/tournament.h"
#include "script.h"

static RpsTournament
draw (guint n_people, RpsMode mode, guint32 seed)
{
  RpsTournament tournament = { mode, rps_mode_get_lengths (mode).usual, RPS_N_THROWS };

  while (tournament.roster.len < n_people)
    g_assert_cmpint (rps_roster_add (&tournament.roster, ""), ==, RPS_REFUSAL_NONE);
  rps_tournament_draw (&tournament, seed);

  return tournament;
}

static gboolean
play_next (RpsTournament *tournament, const char *rounds)
{
  RpsSetup setup = rps_tournament_get_setup (tournament);
  g_autoptr (RpsMatch) match = rps_match_new (&setup);

  play_more (match, rounds);

  return rps_tournament_add_result (tournament, match);
}

static void
test_all_but_the_winner_lose_exactly_one_pairing (void)
{
  for (guint n = RPS_TOURNAMENT_LEAST; n <= RPS_TOURNAMENT_MOST; n++)
    for (guint32 seed = 0; seed < 20; seed++)
      {
        RpsTournament tournament = draw (n, RPS_MODE_DECIDER, seed);
        g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
        guint n_losses[RPS_TOURNAMENT_MOST] = { 0 };
        guint n_pairings = 0;

        for (guint next; (next = rps_tournament_get_next (&tournament)) != 0; n_pairings++)
          {
            gboolean first_wins = g_rand_boolean (rand);

            n_losses[tournament.places[2 * next + first_wins]]++;
            g_assert_true (play_next (&tournament, first_wins ? "PR" : "RP"));
          }

        g_assert_cmpuint (n_pairings, ==, n - 1);
        for (int i = 0; i < (int) n; i++)
          g_assert_cmpuint (n_losses[i], ==, i != tournament.places[1]);
      }
}

/* A player's chance follows from the draw alone: it halves with each match to be played. */
static void
test_everyone_has_an_equal_chance (void)
{
  const guint n_draws = 3000;

  for (guint n = RPS_TOURNAMENT_LEAST; n <= RPS_TOURNAMENT_MOST; n++)
    {
      RpsTournament tournament = draw (n, RPS_MODE_DECIDER, 0);
      double chances[RPS_TOURNAMENT_MOST] = { 0 };

      for (guint32 seed = 0; seed < n_draws; seed++)
        {
          rps_tournament_draw (&tournament, seed);
          for (guint place = tournament.size; place < 2 * tournament.size; place++)
            if (tournament.places[place] != RPS_NOBODY)
              chances[tournament.places[place]] +=
                  (tournament.places[place | 1] == RPS_NOBODY ? 2.0 : 1.0) / tournament.size /
                  n_draws;
        }

      for (guint i = 0; i < n; i++)
        g_assert_cmpfloat_with_epsilon (chances[i], 1.0 / n, 0.03 / n);
    }
}

static void
test_a_level_match_goes_to_a_decider (void)
{
  RpsTournament tournament = draw (4, RPS_MODE_ROUNDS, 1);
  guint next = rps_tournament_get_next (&tournament);

  g_assert_false (play_next (&tournament, "PR"));
  g_assert_true (play_next (&tournament, "PR RP RR RR RR RR RR RR RR RR"));
  g_assert_cmpuint (rps_tournament_get_next (&tournament), ==, next);
  g_assert_cmpint (rps_tournament_get_setup (&tournament).mode, ==, RPS_MODE_DECIDER);

  g_assert_true (play_next (&tournament, "RP"));
  g_assert_cmpint (tournament.places[next], ==, tournament.places[2 * next + 1]);
  g_assert_cmpint (rps_tournament_get_setup (&tournament).mode, ==, RPS_MODE_ROUNDS);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tournament/all-but-the-winner-lose-exactly-one-pairing",
                   test_all_but_the_winner_lose_exactly_one_pairing);
  g_test_add_func ("/tournament/everyone-has-an-equal-chance", test_everyone_has_an_equal_chance);
  g_test_add_func ("/tournament/a-level-match-goes-to-a-decider",
                   test_a_level_match_goes_to_a_decider);

  return g_test_run ();
}
