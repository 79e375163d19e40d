#include "fixture.h"

static void
test_two_people_hand_the_screen_over (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_start (&f, RPS_MODE_DECIDER, 0, NULL);
  fixture_throw (&f, ">SR");
  g_assert_true (rps_turns_is_passing (f.turns));

  rps_turns_take_back (f.turns);
  g_assert_cmpuint (rps_turns_get_turn (f.turns), ==, RPS_SIDE_FIRST);
  g_assert_false (rps_turns_is_passing (f.turns));

  fixture_throw (&f, "P>");
  rps_turns_take_back (f.turns);
  g_assert_cmpuint (rps_turns_get_turn (f.turns), ==, RPS_SIDE_SECOND);
  g_assert_false (rps_turns_is_passing (f.turns));

  fixture_throw (&f, "R");
  assert_rounds (fixture_get_match (&f), "first PR");
}

static void
test_after_a_throw_by_pointer_only_a_click_passes (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_start (&f, RPS_MODE_DECIDER, 0, NULL);
  rps_turns_throw (f.turns, RPS_THROW_ROCK, TRUE);
  g_assert_false (rps_turns_pass (f.turns, FALSE));
  g_assert_true (rps_turns_pass (f.turns, TRUE));
}

static void
test_a_second_press_is_not_the_next_pick (void)
{
  for (gboolean animated = FALSE; animated <= TRUE; animated++)
    {
      g_auto (Fixture) f = fixture_open ();

      g_object_set (f.reveal, "animated", animated, NULL);
      fixture_start (&f, RPS_MODE_FREE_PLAY, 0, NULL);
      fixture_throw (&f, "R>PP S>S");
      assert_rounds (fixture_get_match (&f), "open RP SS");
    }
}

static void
test_with_shared_keys_the_first_press_stands (void)
{
  g_auto (Fixture) f = fixture_open ();

  g_settings_set_boolean (f.settings, "both-at-once", TRUE);
  fixture_start (&f, RPS_MODE_DECIDER, 0, NULL);
  fixture_throw (&f, "S");
  rps_turns_throw_for (f.turns, RPS_SIDE_SECOND, RPS_THROW_PAPER);
  rps_turns_throw_for (f.turns, RPS_SIDE_SECOND, RPS_THROW_SCISSORS);
  rps_turns_throw_for (f.turns, RPS_SIDE_FIRST, RPS_THROW_ROCK);
  assert_rounds (fixture_get_match (&f), "second RP");
}

static void
test_changing_the_manner_takes_a_pick_back (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_start (&f, RPS_MODE_DECIDER, 0, NULL);
  fixture_throw (&f, "S>");
  g_settings_set_boolean (f.settings, "both-at-once", TRUE);
  g_assert_true (rps_game_awaits (fixture_get_game (&f), RPS_SIDE_FIRST));
  g_assert_cmpuint (rps_turns_get_n_picks (f.turns), ==, 0);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/turns/two-people-hand-the-screen-over", test_two_people_hand_the_screen_over);
  g_test_add_func ("/turns/after-a-throw-by-pointer-only-a-click-passes",
                   test_after_a_throw_by_pointer_only_a_click_passes);
  g_test_add_func ("/turns/a-second-press-is-not-the-next-pick",
                   test_a_second_press_is_not_the_next_pick);
  g_test_add_func ("/turns/with-shared-keys-the-first-press-stands",
                   test_with_shared_keys_the_first_press_stands);
  g_test_add_func ("/turns/changing-the-manner-takes-a-pick-back",
                   test_changing_the_manner_takes_a_pick_back);

  return g_test_run ();
}
