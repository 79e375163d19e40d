#include <unistd.h>

#include "driver.h"

/* What can be read after thirty rocks against Random, and all of its throws. The screen alone has
 * only the score and the last round, which two matches share now and then. */
static char *
throw_rocks (const char *seed)
{
  g_autofree char *args = g_strconcat ("--opponent random --mode rounds --length 30 ", seed, NULL);
  g_autoptr (Driver) game = NULL;
  g_autofree char *screen = NULL;
  g_autofree char *throws = NULL;

  /* Or the standing record would differ. */
  driver_forget_everything ();
  game = driver_launch (args);

  driver_press ("--delay 2 --repeat 30 r");
  driver_wait_for (game, "^30 rounds");
  driver_wait_for (game, "ties \\d+\\.$");
  screen = driver_read (game);
  g_clear_pointer (&game, driver_quit);

  g_assert_true (g_spawn_command_line_sync ("sh -c '\"$ROSHAMBO\" --export - | cut -d, -f9'",
                                            &throws, NULL, NULL, NULL));
  g_assert_true (g_regex_match_simple ("^second_throw\n(\\w+\n){30}$", throws, 0, 0));

  return g_strconcat (screen, throws, NULL);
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

/* With dconf's thread starting, GLib 2.74 misreads a first number in a few launches of a hundred.
 * contention.c makes that certain. "-m slow" leaves it to chance, in many more launches. */
static void
test_a_length_is_never_refused (void)
{
  const char *args = "--mode best-of --length 5";
  g_autofree char *library = g_test_build_filename (G_TEST_BUILT, "libcontention.so", NULL);
  g_autofree char *target = g_canonicalize_filename (library, NULL);
  g_autofree char *link = g_build_filename (g_get_user_runtime_dir (), "contention.so", NULL);
  g_autofree char *preload = g_strconcat ("LD_PRELOAD=", g_test_slow () ? "" : link, NULL);
  g_autoptr (Driver) game = NULL;

  /* LD_PRELOAD cannot take a path with a space in it. */
  g_assert_no_errno (symlink (target, link));

  game = driver_launch_with (preload, args);
  driver_wait_for (game, "^Best of 5$");
  for (guint i = 0; i < (g_test_slow () ? 500 : 5); i++)
    driver_launch_again_with (preload, args);
  driver_wait_for (game, "^Best of 5$");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/launch/each-launch-plays-differently", test_each_launch_plays_differently);
  g_test_add_func ("/launch/a-seed-repeats-a-match", test_a_seed_repeats_a_match);
  g_test_add_func ("/launch/a-second-launch-loses-no-match", test_a_second_launch_loses_no_match);
  g_test_add_func ("/launch/a-length-is-never-refused", test_a_length_is_never_refused);

  return g_test_run ();
}
