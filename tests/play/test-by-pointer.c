#include "driver.h"

#define FREE_PLAY "--opponent rock --player Ann --mode free-play"

static void
test_a_double_click_is_one_round (void)
{
  g_autoptr (Driver) game = driver_launch (FREE_PLAY);

  driver_point_at (game, "Paper");
  driver_click_twice (game, 90);
  driver_click (game, "Finish");
  driver_wait_for (game, "^1 round$");
}

static void
test_a_double_click_on_play_throws_nothing (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_point_at (game, "Play");
  driver_click_twice (game, 150);
  driver_click (game, "Finish");
  driver_wait_for (game, "^0 rounds");
}

/* Xvfb has no touch screen, so the taps are the pointer's, which then leaves as a finger would. */
static void
test_two_taps_are_two_rounds (void)
{
  g_autoptr (Driver) game = driver_launch (FREE_PLAY);
  g_autoptr (GBytes) tapped = NULL;

  driver_click (game, "Paper");
  driver_click (game, "Paper");
  driver_run ("xdotool mousemove 0 0");
  driver_wait_for (game, "^Ann 2, Always Rock 0, ties 0$");
  tapped = driver_look (game);

  driver_press ("x ctrl+r");
  driver_wait_for (game, "^Ann 0, Always Rock 0, ties 0$");
  driver_press ("p p");
  driver_wait_for (game, "^Ann 2, Always Rock 0, ties 0$");
  driver_wait_for_look (game, tapped);
}

static void
test_the_result_buttons_work_after_a_moment (void)
{
  g_autoptr (Driver) game = driver_launch ("--opponent rock --player Ann --mode decider");

  driver_click (game, "Scissors");
  driver_wait_for (game, "^> Always Rock wins the match$");
  g_usleep (700 * G_TIME_SPAN_MILLISECOND); /* for so long, they take no click */
  driver_click (game, "Rematch");
  driver_wait_for (game, "^Score 0");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/by-pointer/a-double-click-is-one-round", test_a_double_click_is_one_round);
  g_test_add_func ("/by-pointer/a-double-click-on-play-throws-nothing",
                   test_a_double_click_on_play_throws_nothing);
  g_test_add_func ("/by-pointer/two-taps-are-two-rounds", test_two_taps_are_two_rounds);
  g_test_add_func ("/by-pointer/the-result-buttons-work-after-a-moment",
                   test_the_result_buttons_work_after_a_moment);

  return g_test_run ();
}
