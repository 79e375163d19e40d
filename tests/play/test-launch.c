#include "driver.h"

/* What can be read after thirty rocks against Random: the score, and the last throws. */
static char *
throw_rocks (const char *seed)
{
  g_autofree char *args = g_strconcat ("--opponent random --mode rounds --length 30 ", seed, NULL);
  g_autoptr (Driver) game = NULL;

  /* Or the standing record would differ. */
  driver_forget_everything ();
  game = driver_launch (args);

  driver_press ("--delay 2 --repeat 30 r");
  driver_wait_for (game, "^30 rounds");
  driver_wait_for (game, "ties \\d+\\.$");

  return driver_read (game);
}

static void
test_each_launch_plays_differently (void)
{
  g_autofree char *first = throw_rocks ("");
  g_autofree char *second = throw_rocks ("");

  g_assert_cmpstr (first, !=, second);
}

static void
test_a_seed_repeats_a_match (void)
{
  g_autofree char *first = throw_rocks ("--seed 12");
  g_autofree char *second = throw_rocks ("--seed 12");

  g_assert_cmpstr (first, ==, second);
}

static void
test_a_second_launch_loses_no_match (void)
{
  g_autoptr (Driver) game = driver_launch ("--opponent rock --player Ann");

  driver_press ("p");
  driver_wait_for (game, "^Ann 1, Always Rock 0");
  driver_launch_again ("");
  g_assert_true (driver_has (game, "^Ann 1, Always Rock 0"));

  driver_launch_again ("--player Cy --player Di");
  driver_wait_for (game, "^Cy 0, Di 0");
  driver_press ("Escape");
  driver_wait_for (game, "^Continue: Ann 1, Always Rock 0$");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/launch/each-launch-plays-differently", test_each_launch_plays_differently);
  g_test_add_func ("/launch/a-seed-repeats-a-match", test_a_seed_repeats_a_match);
  g_test_add_func ("/launch/a-second-launch-loses-no-match", test_a_second_launch_loses_no_match);

  return g_test_run ();
}
