#include "fixture.h"

static const RpsTournament *
draw (Fixture *f, RpsMode mode, guint length, guint n_people)
{
  RpsRequest request = { RPS_COMPANY_GROUP, .has_mode = TRUE, mode, length };

  while (request.roster.len < n_people)
    rps_roster_add (&request.roster, "");
  rps_session_start_tournament (f->session, &request);

  return rps_history_get_tournament (f->history);
}

static void
test_a_rematch_has_the_same_rules_and_a_new_seed (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsSetup before, after;

  fixture_start (&f, RPS_MODE_BEST_OF, 3, "rock");
  before = *rps_match_get_setup (fixture_get_match (&f));
  fixture_throw (&f, "PP");
  g_assert_true (rps_match_table_allows_rematch (fixture_get_game (&f)));

  rps_session_start_rematch (f.session);
  after = *rps_match_get_setup (fixture_get_match (&f));
  fixture_throw (&f, "SS");

  g_assert_cmpuint (after.seed, !=, before.seed);
  assert_shelf (f.path, "Ann-@rock first PR PR; Ann-@rock second SR SR");
}

static void
test_a_tournament_runs_to_a_champion_across_restarts (void)
{
  g_auto (Fixture) f = fixture_open ();
  const RpsTournament *tournament = draw (&f, RPS_MODE_DECIDER, 0, 5);
  RpsPlayer last_winner;

  for (guint i = 0; i < 4; i++)
    {
      g_assert_true (rps_tournament_is_open (tournament));
      rps_session_start_next_match (f.session);
      g_assert_false (rps_match_table_allows_finish (fixture_get_game (&f)));
      fixture_throw (&f, "R>R");

      fixture_restart (&f);
      fixture_reload (&f);
      tournament = rps_history_get_tournament (f.history);
      rps_session_start_next_match (f.session);
      fixture_throw (&f, "P>R");
      assert_rounds (fixture_get_match (&f), "first RR PR");
      g_assert_false (rps_match_table_allows_rematch (fixture_get_game (&f)));
      last_winner = rps_match_get_setup (fixture_get_match (&f))->players[RPS_SIDE_FIRST];
    }

  g_assert_false (rps_tournament_is_open (tournament));
  g_assert_true (rps_player_equal (&last_winner, rps_tournament_get_champion (tournament)));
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

  draw (&f, RPS_MODE_BEST_OF, 5, 3);
  rps_session_start_next_match (f.session);
  fixture_throw (&f, "R>P R>P ");
  draw (&f, RPS_MODE_DECIDER, 0, 4);
  g_assert_true (fixture_resume (&f));
  rps_match_table_finish (fixture_get_game (&f));

  assert_rounds (fixture_get_match (&f), "open RP RP");
  g_assert_false (rps_match_table_allows_finish (fixture_get_game (&f)));
  g_assert_false (rps_match_table_allows_rematch (fixture_get_game (&f)));
}

static void
test_a_game_out_of_play_keeps_its_picks (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_join (&f, "Cy");
  rps_party_vouch (f.party);
  fixture_decide (&f, RPS_GOAL_WINNER, "Bob Cy");
  fixture_pick (&f, "Cy", RPS_THROW_PAPER);
  fixture_play (&f, "rock", "P");
  g_assert_false (rps_session_has_table (f.session, fixture_get_group (&f)));
  g_assert_false (rps_session_is_under_way (f.session));

  rps_session_resume_decision (f.session);
  fixture_throw_in_group (&f, "R");
  g_assert_true (
      rps_decision_has_chosen (rps_decision_table_get_decision (fixture_get_group (&f)), 1));
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (f.session)), ==, 1);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/a-rematch-has-the-same-rules-and-a-new-seed",
                   test_a_rematch_has_the_same_rules_and_a_new_seed);
  g_test_add_func ("/session/a-tournament-runs-to-a-champion-across-restarts",
                   test_a_tournament_runs_to_a_champion_across_restarts);
  g_test_add_func ("/session/too-few-people-make-no-tournament",
                   test_too_few_people_make_no_tournament);
  g_test_add_func ("/session/a-match-outlives-its-tournament",
                   test_a_match_outlives_its_tournament);
  g_test_add_func ("/session/a-game-out-of-play-keeps-its-picks",
                   test_a_game_out_of_play_keeps_its_picks);

  return g_test_run ();
}
