#include "fixture.h"

static RpsDecisionTable *
get_game (Fixture *fixture)
{
  return fixture_get_group (fixture);
}

static const RpsDecision *
get_decision (Fixture *fixture)
{
  return rps_decision_table_get_decision (get_game (fixture));
}

static RpsTable *
get_turns (Fixture *fixture)
{
  return RPS_TABLE (fixture_get_group (fixture));
}

static void
test_people_take_turns_and_may_change_a_pick (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_decide (&fixture, RPS_GOAL_WINNER, "Ann Bob Cy");
  fixture_throw_in_group (&fixture, "RS");
  g_assert_true (rps_turns_is_passing (get_turns (&fixture)));
  g_assert_cmpuint (rps_turns_get_passer (get_turns (&fixture)), ==, 1);
  g_assert_cmpuint (rps_turns_get_turn (get_turns (&fixture)), ==, 2);

  rps_turns_take_back (get_turns (&fixture));
  g_assert_false (rps_table_get_seat (RPS_TABLE (get_game (&fixture)), 1)->has_picked);
  fixture_throw_in_group (&fixture, "PR");
  g_assert_true (rps_decision_has_chosen (get_decision (&fixture), 1));
}

static void
test_the_hands_open_together_after_three_beats (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  rps_pacer_set_animated (fixture.all->pacer, TRUE);
  fixture_decide (&fixture, RPS_GOAL_WINNER, "Ann Bob Cy");
  fixture_throw_in_group (&fixture, "PPR");
  fake_clock_advance (RPS_PACER_SHAKE_MS - 1);
  g_assert_cmpint (rps_table_get_phase (RPS_TABLE (get_game (&fixture))), ==, RPS_PHASE_SHAKING);
  g_assert_cmpuint (get_decision (&fixture)->n_rounds, ==, 0);
  assert_sounds (&fixture, "pick pick beat beat");

  fake_clock_advance (1);
  g_assert_cmpuint (get_decision (&fixture)->n_rounds, ==, 1);
  assert_sounds (&fixture, "beat paper");
}

static void
test_the_next_round_begins_by_itself_with_the_hands_in_sight (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_decide (&fixture, RPS_GOAL_WINNER, "Ann Bob Cy");
  fixture_throw_in_group (&fixture, "RPPSSS");
  g_assert_cmpuint (rps_table_count (RPS_TABLE (get_game (&fixture))).n_picks, ==, 0);

  fake_clock_advance (3000);
  g_assert_cmpuint (rps_turns_get_turn (get_turns (&fixture)), ==, 1);
  g_assert_true (rps_table_shows_hands (RPS_TABLE (get_game (&fixture))));

  fixture_throw_in_group (&fixture, "R");
  g_assert_false (rps_table_shows_hands (RPS_TABLE (get_game (&fixture))));
}

static void
test_someone_is_taken_out_in_mid_round_and_put_back (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_decide (&fixture, RPS_GOAL_LOSER, "Ann Bob Cy Dee");
  fixture_throw_in_group (&fixture, "R");
  rps_decision_table_remove (get_game (&fixture), 1);
  g_assert_cmpuint (rps_turns_get_turn (get_turns (&fixture)), ==, 2);
  g_assert_true (rps_table_get_seat (RPS_TABLE (get_game (&fixture)), 0)->has_picked);

  rps_decision_table_put_back (get_game (&fixture));
  g_assert_cmpuint (rps_turns_get_turn (get_turns (&fixture)), ==, 1);

  fixture_throw_in_group (&fixture, "PP");
  rps_decision_table_remove (get_game (&fixture), 3);
  fake_clock_advance (2000);
  rps_decision_table_put_back (get_game (&fixture));
  fake_clock_advance (9000);
  g_assert_cmpuint (rps_turns_get_turn (get_turns (&fixture)), ==, 3);

  rps_decision_table_remove (get_game (&fixture), 3);
  fake_clock_advance (3000);
  g_assert_true (rps_decision_has_chosen (get_decision (&fixture), 0));
  g_assert_cmpuint (rps_decision_table_get_removed (get_game (&fixture)), ==, RPS_NO_SEAT);

  rps_session_decide_again (fixture.session);
  g_assert_cmpuint (get_decision (&fixture)->roster.len, ==, 3);
  g_assert_cmpint (get_decision (&fixture)->goal, ==, RPS_GOAL_LOSER);
}

static void
test_the_pick_of_someone_taken_out_does_not_count (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_decide (&fixture, RPS_GOAL_WINNER, "Ann Bob Cy");
  fixture_throw_in_group (&fixture, "S");
  rps_decision_table_remove (get_game (&fixture), 0);
  g_assert_false (rps_turns_is_passing (get_turns (&fixture)));

  fixture_throw_in_group (&fixture, "PR");
  g_assert_true (rps_decision_has_chosen (get_decision (&fixture), 1));
  g_assert_cmpuint (get_decision (&fixture)->hands[0].round, ==, 0);
}

static void
test_the_last_one_left_is_chosen_until_the_rival_is_back (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_decide (&fixture, RPS_GOAL_WINNER, "Ann Bob");
  rps_decision_table_remove (get_game (&fixture), 0);
  fake_clock_advance (1000);
  g_assert_cmpint (rps_table_get_phase (RPS_TABLE (get_game (&fixture))), ==, RPS_PHASE_ENDED);

  rps_decision_table_put_back (get_game (&fixture));
  g_assert_cmpint (rps_table_get_phase (RPS_TABLE (get_game (&fixture))), ==, RPS_PHASE_PICKING);

  rps_decision_table_remove (get_game (&fixture), 0);
  rps_session_decide_again (fixture.session);
  g_assert_cmpuint (get_decision (&fixture)->roster.len, ==, 2);
}

static void
test_any_seat_can_pick_and_in_any_order (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsTable *table;

  fixture_decide (&fixture, RPS_GOAL_WINNER, "Ann Bob Cy");
  table = get_turns (&fixture);
  rps_table_pick (table, 2, RPS_THROW_PAPER);
  rps_table_pick (table, 2, RPS_THROW_ROCK);
  rps_table_pick (table, 0, RPS_THROW_SPOCK);
  g_assert_cmpuint (rps_table_count (table).n_picks, ==, 1);

  rps_table_pick (table, 1, RPS_THROW_ROCK);
  rps_table_pick (table, 0, RPS_THROW_ROCK);
  g_assert_true (rps_decision_has_chosen (get_decision (&fixture), 2));
}

static void
test_a_decision_is_off_the_record (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_play (&fixture, "rock", "P");
  fixture_decide (&fixture, RPS_GOAL_ORDER, "Xena Yuri");
  fixture_throw_in_group (&fixture, "RP ");
  g_assert_cmpint (rps_table_get_phase (RPS_TABLE (get_game (&fixture))), ==, RPS_PHASE_ENDED);

  fixture_restart (&fixture);
  assert_shelf (fixture.path, "Ann-@rock open PR");
  g_assert_false (shelf_mentions (fixture.path, "Xena"));
}

static void
assert_group (Fixture *fixture, const char *names)
{
  g_auto (GStrv) saved = g_settings_get_strv (fixture->settings, "group");

  assert_takes (g_strjoinv (" ", saved), names);
}

static void
test_the_saved_group_follows_its_people (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsRoster group = roster_of ("Cy ann Bob");

  fixture_play (&fixture, NULL, "R>P");
  rps_settings_set_group (fixture.settings, &group);

  fixture_edit (&fixture, RPS_EDIT_MERGE, "Bob", "Ann");
  assert_group (&fixture, "Cy ann");
  fixture_undo (&fixture);
  fixture_edit (&fixture, RPS_EDIT_FORGET, "Ann", NULL);
  assert_group (&fixture, "Cy Bob");
  fixture_edit (&fixture, RPS_EDIT_CLEAR, NULL, NULL);
  assert_group (&fixture, "");
  fixture_undo (&fixture);
  fixture_undo (&fixture);
  assert_group (&fixture, "Cy ann Bob");

  fixture_edit (&fixture, RPS_EDIT_RENAME, "Bob", "Rob");
  assert_group (&fixture, "Cy ann Rob");
  group = roster_of ("Rob Dee");
  rps_settings_set_group (fixture.settings, &group);
  fixture_undo (&fixture);
  assert_group (&fixture, "Bob Dee");
}

static void
test_somebody_is_left_if_all_are_taken_out_during_a_shake (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  rps_pacer_set_animated (fixture.all->pacer, TRUE);
  fixture_decide (&fixture, RPS_GOAL_WINNER, "Ann Bob");
  fixture_throw_in_group (&fixture, "RR");
  rps_decision_table_remove (get_game (&fixture), 0);
  rps_decision_table_remove (get_game (&fixture), 1);
  fake_clock_advance (RPS_PACER_SHAKE_MS);
  g_assert_true (rps_decision_has_chosen (get_decision (&fixture), 1));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/decision-table/people-take-turns-and-may-change-a-pick",
                   test_people_take_turns_and_may_change_a_pick);
  g_test_add_func ("/decision-table/the-hands-open-together-after-three-beats",
                   test_the_hands_open_together_after_three_beats);
  g_test_add_func ("/decision-table/the-next-round-begins-by-itself-with-the-hands-in-sight",
                   test_the_next_round_begins_by_itself_with_the_hands_in_sight);
  g_test_add_func ("/decision-table/someone-is-taken-out-in-mid-round-and-put-back",
                   test_someone_is_taken_out_in_mid_round_and_put_back);
  g_test_add_func ("/decision-table/the-pick-of-someone-taken-out-does-not-count",
                   test_the_pick_of_someone_taken_out_does_not_count);
  g_test_add_func ("/decision-table/the-last-one-left-is-chosen-until-the-rival-is-back",
                   test_the_last_one_left_is_chosen_until_the_rival_is_back);
  g_test_add_func ("/decision-table/any-seat-can-pick-and-in-any-order",
                   test_any_seat_can_pick_and_in_any_order);
  g_test_add_func ("/decision-table/a-decision-is-off-the-record",
                   test_a_decision_is_off_the_record);
  g_test_add_func ("/decision-table/the-saved-group-follows-its-people",
                   test_the_saved_group_follows_its_people);
  g_test_add_func ("/decision-table/somebody-is-left-if-all-are-taken-out-during-a-shake",
                   test_somebody_is_left_if_all_are_taken_out_during_a_shake);

  return g_test_run ();
}
