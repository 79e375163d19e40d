#include "fixture.h"

static void
test_two_people_hand_the_screen_over (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_start (&f, RPS_MODE_DECIDER, 0, NULL);
  fixture_throw (&f, ">SR");
  g_assert_true (rps_turns_is_passing (fixture_get_table (&f)));

  rps_turns_take_back (fixture_get_table (&f));
  g_assert_cmpuint (rps_turns_get_turn (fixture_get_table (&f)), ==, RPS_SIDE_FIRST);
  g_assert_false (rps_turns_is_passing (fixture_get_table (&f)));

  fixture_throw (&f, "P>");
  rps_turns_take_back (fixture_get_table (&f));
  g_assert_cmpuint (rps_turns_get_turn (fixture_get_table (&f)), ==, RPS_SIDE_SECOND);
  g_assert_false (rps_turns_is_passing (fixture_get_table (&f)));

  fixture_throw (&f, "R");
  assert_rounds (fixture_get_match (&f), "first PR");
}

static void
test_after_a_throw_by_pointer_only_a_click_passes (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_start (&f, RPS_MODE_DECIDER, 0, NULL);
  rps_turns_throw (fixture_get_table (&f), RPS_THROW_ROCK, TRUE);
  g_assert_false (rps_turns_pass (fixture_get_table (&f), FALSE));
  g_assert_true (rps_turns_pass (fixture_get_table (&f), TRUE));
}

static void
test_a_second_press_is_not_the_next_pick (void)
{
  for (gboolean animated = FALSE; animated <= TRUE; animated++)
    {
      g_auto (Fixture) f = fixture_open ();

      rps_pacer_set_animated (f.all->pacer, animated);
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
  rps_turns_throw_for (fixture_get_table (&f), RPS_SIDE_SECOND, RPS_THROW_PAPER);
  rps_turns_throw_for (fixture_get_table (&f), RPS_SIDE_SECOND, RPS_THROW_SCISSORS);
  rps_turns_throw_for (fixture_get_table (&f), RPS_SIDE_FIRST, RPS_THROW_ROCK);
  assert_rounds (fixture_get_match (&f), "second RP");
}

static void
test_changing_the_manner_takes_a_pick_back (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_start (&f, RPS_MODE_DECIDER, 0, NULL);
  fixture_throw (&f, "S>");
  g_settings_set_boolean (f.settings, "both-at-once", TRUE);
  g_assert_true (
      rps_table_get_seat (RPS_TABLE (fixture_get_game (&f)), RPS_SIDE_FIRST)->is_awaited);
  g_assert_cmpuint (rps_table_count (fixture_get_table (&f)).n_picks, ==, 0);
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
