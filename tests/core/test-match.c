#include "script.h"

static void
test_what_beats_what (void)
{
  g_autoptr (RpsMatch) wins = play (RPS_MODE_FREE_PLAY, 0, "RS SP PR");
  g_autoptr (RpsMatch) losses = play (RPS_MODE_FREE_PLAY, 0, "SR PS RP");
  g_autoptr (RpsMatch) ties = play (RPS_MODE_FREE_PLAY, 0, "RR PP SS");

  g_assert_cmpuint (rps_match_get_tally (wins).wins[RPS_SIDE_FIRST], ==, 3);
  g_assert_cmpuint (rps_match_get_tally (losses).wins[RPS_SIDE_SECOND], ==, 3);
  g_assert_cmpuint (rps_match_get_tally (ties).ties, ==, 3);
}

static void
assert_last_round_decides (RpsMode mode,
                           guint length,
                           const char *before,
                           const char *last,
                           RpsSide winner)
{
  g_autoptr (RpsMatch) match = play (mode, length, before);

  g_assert_false (rps_match_is_over (match));
  play_more (match, last);
  g_assert_cmpint (rps_match_get_ending (match), ==, RPS_ENDING_DECIDED);
  g_assert_cmpint (rps_match_get_winner (match), ==, winner);
}

static void
test_tug_of_war_ends_at_the_length (void)
{
  assert_last_round_decides (RPS_MODE_TUG_OF_WAR, 5, "PR PR RP PR PR PR RR", "PR", RPS_SIDE_FIRST);
  assert_last_round_decides (RPS_MODE_TUG_OF_WAR, 5, "SR SR PR SR SR SR RR", "SR", RPS_SIDE_SECOND);
}

static void
test_fixed_rounds_counts_ties (void)
{
  assert_last_round_decides (RPS_MODE_ROUNDS, 3, "PR PR", "RR", RPS_SIDE_FIRST);
  assert_last_round_decides (RPS_MODE_ROUNDS, 3, "PR RR", "RP", RPS_SIDE_NEITHER);
}

static void
test_best_of_replays_ties (void)
{
  assert_last_round_decides (RPS_MODE_BEST_OF, 3, "PR RR SS RP", "RP", RPS_SIDE_SECOND);
  assert_last_round_decides (RPS_MODE_BEST_OF, 5, "PR PR RP RR", "PR", RPS_SIDE_FIRST);
  assert_last_round_decides (RPS_MODE_BEST_OF, 1, "RR", "PR", RPS_SIDE_FIRST);
}

static void
test_decider_ends_at_the_first_win (void)
{
  assert_last_round_decides (RPS_MODE_DECIDER, 0, "RR SS", "RP", RPS_SIDE_SECOND);
}

static void
test_finish_before_any_round_is_a_draw (void)
{
  g_autoptr (RpsMatch) match = play (RPS_MODE_TUG_OF_WAR, 5, "");

  rps_match_finish (match);
  g_assert_cmpint (rps_match_get_ending (match), ==, RPS_ENDING_FINISHED);
  g_assert_cmpint (rps_match_get_winner (match), ==, RPS_SIDE_NEITHER);
}

static void
test_finish_can_be_undone (void)
{
  g_autoptr (RpsMatch) match = play (RPS_MODE_ROUNDS, 10, "PR");

  rps_match_finish (match);
  g_assert_cmpint (rps_match_get_winner (match), ==, RPS_SIDE_FIRST);

  rps_match_keep_playing (match);
  g_assert_false (rps_match_is_over (match));
  g_assert_cmpuint (rps_match_get_n_rounds (match), ==, 1);
}

static void
test_every_match_ends_at_the_limit (void)
{
  g_autoptr (RpsMatch) match = play (RPS_MODE_FREE_PLAY, 0, "");

  for (guint i = 0; i < 100001; i++)
    play_more (match, "RR");

  g_assert_cmpuint (rps_match_get_n_rounds (match), ==, 100000);
  g_assert_cmpint (rps_match_get_ending (match), ==, RPS_ENDING_LIMIT);
}

static void
test_lengths (void)
{
  g_assert_true (rps_mode_allows_length (RPS_MODE_TUG_OF_WAR, 25));
  g_assert_false (rps_mode_allows_length (RPS_MODE_TUG_OF_WAR, 26));
  g_assert_false (rps_mode_allows_length (RPS_MODE_ROUNDS, 0));
  g_assert_true (rps_mode_allows_length (RPS_MODE_ROUNDS, 999));
  g_assert_true (rps_mode_allows_length (RPS_MODE_BEST_OF, 99));
  g_assert_false (rps_mode_allows_length (RPS_MODE_BEST_OF, 4));
  g_assert_false (rps_mode_allows_length (RPS_MODE_DECIDER, 1));
}

static void
test_five_throws_have_these_ten_wins (void)
{
  static const char wins[] = "SP PR RL LK KS SL LP PK KR RS";

  for (RpsThrow first = 0; first < RPS_MAX_THROWS; first++)
    for (RpsThrow second = 0; second < RPS_MAX_THROWS; second++)
      {
        const char pair[] = { rps_throw_get_letter (first), rps_throw_get_letter (second), '\0' };

        g_assert_cmpint (rps_throw_beats (first, second), ==, strstr (wins, pair) != NULL);
      }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/match/what-beats-what", test_what_beats_what);
  g_test_add_func ("/match/tug-of-war-ends-at-the-length", test_tug_of_war_ends_at_the_length);
  g_test_add_func ("/match/fixed-rounds-counts-ties", test_fixed_rounds_counts_ties);
  g_test_add_func ("/match/best-of-replays-ties", test_best_of_replays_ties);
  g_test_add_func ("/match/decider-ends-at-the-first-win", test_decider_ends_at_the_first_win);
  g_test_add_func ("/match/finish-before-any-round-is-a-draw",
                   test_finish_before_any_round_is_a_draw);
  g_test_add_func ("/match/finish-can-be-undone", test_finish_can_be_undone);
  g_test_add_func ("/match/every-match-ends-at-the-limit", test_every_match_ends_at_the_limit);
  g_test_add_func ("/match/lengths", test_lengths);
  g_test_add_func ("/match/five-throws-have-these-ten-wins", test_five_throws_have_these_ten_wins);

  return g_test_run ();
}
