/* The ways to play for a room full of people. */

#include <signal.h>

#include "driver.h"

static void
test_two_keys_that_go_down_together_both_count (void)
{
  g_autoptr (Driver) game = driver_launch ("--player Ann --player Bob --mode free-play");

  driver_click (game, "Share the Keyboard");
  driver_run ("xdotool mousemove 0 0 keydown --delay 0 2 8 sleep 0.2 keyup 2 8");
  driver_wait_for (game, "^Ann threw Paper, Bob threw Rock$");

  /* The first press stands. */
  driver_press ("KP_End 0");
  driver_wait_for (game, "^Bob is ready$");
  driver_press ("1");
  driver_wait_for (game, "^Ann threw Rock, Bob threw Rock$");

  driver_launch_again ("--player Ann --player Bob --mode free-play");
  driver_wait_for (game, "^Ann 0, Bob 0, ties 0$");
  driver_press ("9 3");
  driver_wait_for (game, "^Ann threw Scissors, Bob threw Paper$");
  driver_click (game, "Take Turns");
}

static void
test_being_ready_gives_nothing_away (void)
{
  g_autoptr (Driver) game = driver_launch ("--player Ann --player Bob");
  g_autoptr (GBytes) look = NULL;

  driver_click (game, "Share the Keyboard");
  driver_run ("xdotool mousemove 0 0 key 1");
  driver_wait_for (game, "^Ann is ready$");
  look = driver_look (game);

  driver_launch_again ("--player Ann --player Bob");
  driver_wait_for (game, "^Both at once$");
  driver_press ("3");
  driver_wait_for_look (game, look);
  driver_click (game, "Take Turns");
}

static void
test_a_tournament_survives_a_kill (void)
{
  Driver *game = driver_launch ("--player A --player B --player C --throws 5");

  driver_wait_for (game, "^> Next Match$");
  driver_press ("Return l Return k");
  driver_wait_for (game, "^Lizard poisons Spock$");
  driver_end (game, SIGKILL);

  game = driver_launch ("--tournament");
  driver_wait_for (game, "^Final · Decider$");
  driver_press ("Return 5 Return 1");
  driver_wait_for (game, "^> [ABC] wins the match$");
  driver_press ("Tab Return");
  driver_wait_for (game, "^> [ABC] wins the tournament$");
  driver_quit (game);
}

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

  g_test_add_func ("/room/two-keys-that-go-down-together-both-count",
                   test_two_keys_that_go_down_together_both_count);
  g_test_add_func ("/room/being-ready-gives-nothing-away", test_being_ready_gives_nothing_away);
  g_test_add_func ("/room/a-tournament-survives-a-kill", test_a_tournament_survives_a_kill);
  g_test_add_func ("/room/cracked-eggs", test_cracked_eggs);
  g_test_add_func ("/room/spaceship-race", test_spaceship_race);

  return g_test_run ();
}
