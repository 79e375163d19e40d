#include "driver.h"

static void
test_cracked_eggs (void)
{
  g_autoptr (Driver) game = driver_launch ("--game eggs");

  driver_wait_for (game, "^> Crack the Eggs$");
  driver_press ("Return");
  driver_wait_for (game, "^Hard-boiled: \\d+ · Raw: \\d+$");
  driver_wait_for (game, "^> \\d+ hard-boiled, and the guess was 6$");

  driver_press ("ctrl+r 1 3 Return");
  driver_wait_for (game, "^A number from 0 to 12 is needed$");
  driver_press ("ctrl+a 0 Return Return");
  driver_wait_for (game, "^> \\d+ hard-boiled, and the guess was 0$");
  driver_wait_for (game, "^Won [012] of 2 baskets$");
}

static void
test_spaceship_race (void)
{
  g_autoptr (Driver) game = driver_launch ("--game race --player '<i>'");

  driver_press ("2 4");
  driver_click (game, "Launch");
  driver_wait_for (game, "^A number from 25 to 100 is needed$");
  driver_press ("ctrl+a 1 0 0 Return");
  driver_click (game, "Skip");
  driver_wait_for (game, "^> (<i> wins the race|Saucer wins the race|The race is a tie)$");
  driver_wait_for (game, ": 10\\d\n\\+\\d+ \\+\\d+");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/eggs-and-race/cracked-eggs", test_cracked_eggs);
  g_test_add_func ("/eggs-and-race/spaceship-race", test_spaceship_race);

  return g_test_run ();
}
