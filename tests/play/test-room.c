/* The ways to play for a room full of people. */

#include <signal.h>

#include "driver.h"
#include "net/client.h"

static void
test_two_keys_that_go_down_together_both_count (void)
{
  g_autoptr (Driver) game = driver_launch ("--player Ann --player Bob --mode free-play");

  driver_click (game, "Share the Keyboard");
  driver_wait_for (game, "^Each press one of your keys$");
  driver_run ("xdotool mousemove 0 0 keydown --delay 0 2 8");
  driver_wait_for (game, "^Ann threw Paper, Bob threw Rock$");
  driver_run ("xdotool keyup 2 8");

  /* The first press stands. */
  driver_press_until (game, "KP_End", "^Bob is ready$");
  driver_press ("0 1");
  driver_wait_for (game, "^Ann threw Rock, Bob threw Rock$");

  driver_launch_again ("--player Ann --player Bob --mode free-play");
  driver_wait_for (game, "^Ann 0, Bob 0, ties 0$");
  driver_press ("9 3");
  driver_wait_for (game, "^Ann threw Scissors, Bob threw Paper$");
  driver_click (game, "Take Turns");
  driver_wait_for (game, "^Ann’s turn");
}

static void
test_being_ready_gives_nothing_away (void)
{
  g_autoptr (Driver) game = driver_launch ("--player Ann --player Bob");
  g_autoptr (GBytes) look = NULL;

  driver_click (game, "Share the Keyboard");
  driver_wait_for (game, "^Each press one of your keys$");
  driver_run ("xdotool mousemove 0 0 key 1");
  driver_wait_for (game, "^Ann is ready$");
  look = driver_look (game);

  driver_launch_again ("--player Ann --player Bob");
  driver_wait_for (game, "^Each press one of your keys$");
  driver_press ("3");
  driver_wait_for_look (game, look);
}

static void
test_a_tournament_survives_a_kill (void)
{
  Driver *game = driver_launch ("--player A --player B --player C --throws 5");

  driver_wait_for (game, "^> Next Match$");
  driver_press ("Return l Return k");
  driver_wait_for (game, "^[ABC] threw Lizard, [ABC] threw Spock$");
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
test_with_a_guest_watching_only_a_key_throws_and_it_shows_nothing (void)
{
  g_autoptr (Driver) game = driver_launch ("--invite --listen 127.0.0.1 --player Ann");
  g_autofree char *address = driver_read_line (game);
  g_autoptr (Client) bob = client_new (address);
  g_autoptr (GBytes) look = NULL;

  g_assert_cmpuint (client_join (bob, "Bob"), ==, 204);
  driver_click (game, "Start");
  driver_click (game, "Rock");
  driver_wait_for (game, "^Guests can see the pointer");

  for (const char *key = "rps"; *key != '\0'; key++)
    {
      driver_launch_again ("--player Ann --player Bob");
      driver_wait_for (game, "^Throw with a key");
      client_get (bob, "state");
      driver_run ("xdotool mousemove 0 0 key %c", *key);
      driver_wait_for (game, "^Waiting for Bob$");
      if (look == NULL)
        look = driver_look (game);
      driver_wait_for_look (game, look);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/room/two-keys-that-go-down-together-both-count",
                   test_two_keys_that_go_down_together_both_count);
  g_test_add_func ("/room/being-ready-gives-nothing-away", test_being_ready_gives_nothing_away);
  g_test_add_func ("/room/a-tournament-survives-a-kill", test_a_tournament_survives_a_kill);
  g_test_add_func ("/room/with-a-guest-watching-only-a-key-throws-and-it-shows-nothing",
                   test_with_a_guest_watching_only_a_key_throws_and_it_shows_nothing);

  return g_test_run ();
}
