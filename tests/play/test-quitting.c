/* SIGTERM, as a logout sends it, does all that quitting does. */

#include <signal.h>

#include "driver.h"

typedef void (*Leave) (Driver *game);

static void
terminate (Driver *game)
{
  driver_end (game, SIGTERM);
}

static void
assert_size_is_kept (Leave leave)
{
  Driver *game = driver_launch ("");
  int width, height;

  driver_resize (game, 820, 740);
  leave (game);

  game = driver_launch ("");
  driver_get_size (game, &width, &height);
  g_assert_cmpint (width, ==, 820);
  g_assert_cmpint (height, ==, 740);
  driver_quit (game);
}

/* A file is in the way of the history's folder until just before the end, which is too late for
 * the game's next try at saving in the ordinary way. */
static void
assert_rounds_get_a_last_try (Leave leave)
{
  const char *data = g_get_user_data_dir ();
  Driver *game;

  driver_run ("install -D /dev/null '%s/roshambo'", data);
  game = driver_launch ("--opponent rock --player Ann");
  driver_press ("p");
  driver_wait_for (game, "^Matches are not being saved");
  driver_wait_for (game, "^Ann 1, Always Rock 0, ties 0$");

  driver_run ("rm '%s/roshambo'", data);
  leave (game);

  game = driver_launch ("");
  driver_wait_for (game, "^Continue: Ann 1, Always Rock 0$");
  driver_quit (game);
}

static void
test_quitting_keeps_the_size (void)
{
  assert_size_is_kept (driver_quit);
}

static void
test_quitting_gives_rounds_a_last_try (void)
{
  assert_rounds_get_a_last_try (driver_quit);
}

static void
test_sigterm_keeps_the_size (void)
{
  assert_size_is_kept (terminate);
}

static void
test_sigterm_gives_rounds_a_last_try (void)
{
  assert_rounds_get_a_last_try (terminate);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/quitting/quitting-keeps-the-size", test_quitting_keeps_the_size);
  g_test_add_func ("/quitting/quitting-gives-rounds-a-last-try",
                   test_quitting_gives_rounds_a_last_try);
  g_test_add_func ("/quitting/sigterm-keeps-the-size", test_sigterm_keeps_the_size);
  g_test_add_func ("/quitting/sigterm-gives-rounds-a-last-try",
                   test_sigterm_gives_rounds_a_last_try);

  return g_test_run ();
}
