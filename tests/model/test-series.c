#include "fixture.h"

static RpsSeries *
draw (Fixture *f, RpsMode mode, guint length, guint n_people)
{
  RpsRequest request = { RPS_COMPANY_TOURNAMENT, .has_mode = TRUE, mode, length };

  while (request.roster.len < n_people)
    rps_roster_add (&request.roster, "");
  rps_game_manager_draw_tournament (f->manager, &request);

  return RPS_SERIES (rps_history_get_tournament (f->history));
}

static void
test_a_rematch_has_the_same_rules_and_a_new_seed (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsSetup before, after;

  fixture_start (&f, RPS_MODE_BEST_OF, 3, "rock");
  before = *rps_match_get_setup (fixture_get_match (&f));
  fixture_throw (&f, "PP");
  g_assert_true (rps_series_allows_rematch (rps_game_manager_get_series (f.manager)));

  rps_game_manager_play_next (f.manager, rps_game_manager_get_series (f.manager));
  after = *rps_match_get_setup (fixture_get_match (&f));
  fixture_throw (&f, "SS");

  g_assert_cmpuint (after.seed, !=, before.seed);
  assert_shelf (f.path, "Ann-@rock first PR PR; Ann-@rock second SR SR");
}

static void
test_a_tournament_runs_to_a_champion_across_restarts (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsSeries *series = draw (&f, RPS_MODE_DECIDER, 0, 5);
  RpsPlayer last_winner;

  for (guint i = 0; i < 4; i++)
    {
      g_assert_true (rps_tournament_series_is_open (RPS_TOURNAMENT_SERIES (series)));
      rps_game_manager_play_next (f.manager, series);
      g_assert_false (rps_game_can_finish (fixture_get_game (&f)));
      fixture_throw (&f, "R>R");

      fixture_restart (&f);
      fixture_reload (&f);
      series = RPS_SERIES (rps_history_get_tournament (f.history));
      rps_game_manager_play_next (f.manager, series);
      fixture_throw (&f, "P>R");
      assert_rounds (fixture_get_match (&f), "first RR PR");
      g_assert_false (rps_series_allows_rematch (rps_game_manager_get_series (f.manager)));
      last_winner = rps_match_get_setup (fixture_get_match (&f))->players[RPS_SIDE_FIRST];
    }

  g_assert_false (rps_tournament_series_is_open (RPS_TOURNAMENT_SERIES (series)));
  g_assert_true (rps_player_equal (
      &last_winner, rps_tournament_get_champion (
                        rps_tournament_series_get_bracket (RPS_TOURNAMENT_SERIES (series)))));
}

static void
test_too_few_people_make_no_tournament (void)
{
  g_auto (Fixture) f = fixture_open ();

  g_assert_null (draw (&f, RPS_MODE_DECIDER, 0, 2));
}

static void
test_a_match_outlives_its_tournament (void)
{
  g_auto (Fixture) f = fixture_open ();

  rps_game_manager_play_next (f.manager, draw (&f, RPS_MODE_BEST_OF, 3, 3));
  fixture_throw (&f, "R>P");
  draw (&f, RPS_MODE_DECIDER, 0, 3);

  g_assert_true (rps_game_can_finish (fixture_get_game (&f)));
  g_assert_true (rps_series_allows_rematch (rps_game_manager_get_series (f.manager)));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/series/a-rematch-has-the-same-rules-and-a-new-seed",
                   test_a_rematch_has_the_same_rules_and_a_new_seed);
  g_test_add_func ("/series/a-tournament-runs-to-a-champion-across-restarts",
                   test_a_tournament_runs_to_a_champion_across_restarts);
  g_test_add_func ("/series/too-few-people-make-no-tournament",
                   test_too_few_people_make_no_tournament);
  g_test_add_func ("/series/a-match-outlives-its-tournament", test_a_match_outlives_its_tournament);

  return g_test_run ();
}
