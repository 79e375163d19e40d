#include "driver.h"

static void
test_a_match_is_played (void)
{
  g_autoptr (Driver) game = driver_launch_on_wayland ("--player Ann --player Bob --mode decider");

  driver_activate (game, "Paper");
  driver_activate (game, "Pass to Bob");
  driver_activate (game, "Rock");
  driver_wait_for (game, "Ann wins the match$");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/wayland/a-match-is-played", test_a_match_is_played);

  return g_test_run ();
}
