#include "driver.h"

#define TEN_THROWS "1 2 3 1 1 2 2 3 3 1"

static void
test_todays_goes_on_after_quitting_and_is_exported (void)
{
  Driver *game = driver_launch ("--puzzle today --player Ann");

  driver_wait_for (game, "^Ann 0, Sphinx 0");
  driver_press (TEN_THROWS " x");
  driver_wait_for (game, "^Round 11 of 20$");
  driver_quit (game);

  game = driver_launch ("--puzzle today --player ann");
  driver_wait_for (game, "^Round 11 of 20$");
  driver_press (TEN_THROWS);
  driver_wait_for (game, "^> [0-9]+ of 20\\n.* · Par [0-9]+$(?s).*^1-day streak$.*^Copy Result$");

  driver_launch_again ("--puzzle 2026-01-05 --player Ann");
  driver_wait_for (game, "^Round 1 of 20$");
  driver_press (TEN_THROWS " " TEN_THROWS);
  driver_wait_for (game, "^Practice earns no streak$");
  driver_quit (game);

  driver_run ("sh -c '[ $($ROSHAMBO --export - | grep -c ,Ann,puzzle,) = 40 ]'");
}

static void
test_the_ladder_and_its_evidence_by_keys (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_tab_back_to (game, "All Opponents");
  driver_press ("Return");
  driver_wait_for (game, "^> Climber$");
  driver_press ("Up");
  driver_wait_for (game, "^> Lucky$");
  driver_press ("Down Down");
  driver_wait_for (game, "^> Always Rock$");
  driver_press ("Return");
  driver_wait_for (game, "^> Play$");
  driver_press ("Return");
  driver_wait_for (game, " 0, Always Rock 0");

  driver_press ("p r");
  driver_wait_for (game, " 1, Always Rock 0, ties 1$");
  driver_press ("ctrl+l");
  driver_wait_for (game, "2\\. .* threw Rock, Always Rock threw Rock\\. A tie$");
  driver_close_dialog (game, "^Rounds So Far$");

  driver_press ("p p p p");
  driver_wait_for (game, "^3 stars$(?s).*^Next: Climber$");
  driver_press ("Escape");
  driver_wait_for (game, "^Opponent$\\n^3 stars$");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/puzzle-days/todays-goes-on-after-quitting-and-is-exported",
                   test_todays_goes_on_after_quitting_and_is_exported);
  g_test_add_func ("/puzzle-days/the-ladder-and-its-evidence-by-keys",
                   test_the_ladder_and_its_evidence_by_keys);

  return g_test_run ();
}
