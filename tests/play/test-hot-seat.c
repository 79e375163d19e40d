#include "driver.h"

#define FRIENDS "--player Ann --player Bob "

static void
test_only_a_click_passes_after_a_click (void)
{
  g_autoptr (Driver) game = driver_launch (FRIENDS "--mode decider");

  driver_click (game, "Rock");
  driver_wait_for (game, "^Pass to Bob$");
  driver_press ("Return");
  driver_wait_for (game, "^Click to pass");

  driver_click (game, "Change");
  driver_click (game, "Scissors");
  driver_click (game, "Pass to Bob");
  driver_click (game, "Paper");
  driver_wait_for (game, "^> Ann wins the match$");
}

static void
test_a_click_on_the_next_face_passes (void)
{
  g_autoptr (Driver) game = driver_launch (FRIENDS "--mode decider");

  driver_press ("r");
  driver_point_at (game, "Pass to Bob");
  driver_run ("xdotool mousemove_relative -- 0 -75 click 1");
  driver_wait_for (game, "Bob’s turn");
}

static void
test_a_key_held_through_the_pass_throws_once (void)
{
  g_autoptr (Driver) game = driver_launch (FRIENDS "--mode decider");

  driver_run ("xdotool keydown r");
  driver_click (game, "Pass to Bob");
  driver_run ("xdotool sleep 1 keyup r key p");
  driver_wait_for (game, "^Ann threw Rock, Bob threw Paper");
}

static void
test_a_decider_by_keys (void)
{
  g_autoptr (Driver) game = driver_launch (FRIENDS "--mode decider");

  driver_press ("V R o c k Return r");
  driver_wait_for (game, "^Ann 0, Bob 0, ties 1$");
  driver_press_until (game, "p", "^Pass to Bob$");
  driver_press ("BackSpace s Return s s");
  driver_wait_for (game, "^Ann 0, Bob 0, ties 2$");
  driver_press_until (game, "r", "^Pass to Bob$");
  driver_press ("Return p");
  driver_wait_for (game, "^> Bob wins the match$");
  g_assert_true (driver_has (game, "^Bob goes first, after 2 ties$"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/hot-seat/only-a-click-passes-after-a-click",
                   test_only_a_click_passes_after_a_click);
  g_test_add_func ("/hot-seat/a-click-on-the-next-face-passes",
                   test_a_click_on_the_next_face_passes);
  g_test_add_func ("/hot-seat/a-key-held-through-the-pass-throws-once",
                   test_a_key_held_through_the_pass_throws_once);
  g_test_add_func ("/hot-seat/a-decider-by-keys", test_a_decider_by_keys);

  return g_test_run ();
}
