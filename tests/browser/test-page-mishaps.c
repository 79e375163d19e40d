/* What the guests' page says when the network or the game fails, from another host. */

#include <signal.h>

#include "phone.h"
#include "play/hosts.h"
#include "play/wifi.h"

#define MATCH "--player Ann --mode free-play"

static void
scan (Driver *game, Phone *phone)
{
  g_autofree char *address = wifi_read_address (game);

  phone_scan (phone, address);
}

static Phone *
start_against_bob (Driver *game)
{
  g_autofree char *address = wifi_read_address (game);
  Phone *bob;

  phone_scan (NULL, address);
  bob = phone_join (game, "Bob");
  driver_activate (game, "Start");
  phone_wait_for_button (bob, "Rock");

  return bob;
}

static void
assert_not_shown (Phone *phone, const char *pattern)
{
  g_assert_false (
      g_regex_match_simple (pattern, phone_evaluate (phone, "document.body.innerText"), 0, 0));
}

static void
test_a_throw_is_only_sending_until_the_game_has_it (void)
{
  g_autoptr (Driver) game = wifi_start () ? wifi_invite (MATCH) : NULL;
  g_autoptr (Phone) bob = game != NULL ? start_against_bob (game) : NULL;

  if (game == NULL)
    return;

  wifi_set_signal (0, (Signal){ .loss = 100 });
  phone_tap (bob, "Paper");
  phone_wait_for (bob, "^The game is slow to answer");
  phone_wait_for (bob, "^Sending…$");
  assert_not_shown (bob, "throw is in|stopped");

  wifi_set_signal (0, (Signal){ .loss = 10, .delay_ms = 100 });
  phone_wait_for (bob, "^Your throw is in$");
  driver_press_until (game, "r", "^Ann 0, Bob 1");
  phone_wait_for (bob, "^Ann 0, Bob 1");
  assert_not_shown (bob, "slow");
}

static void
test_a_game_that_has_stopped_is_told_from_a_slow_one (void)
{
  Driver *game = wifi_start () ? wifi_invite (MATCH) : NULL;
  g_autoptr (Phone) bob = game != NULL ? start_against_bob (game) : NULL;

  if (game == NULL)
    return;

  driver_signal (game, SIGSTOP);
  phone_tap (bob, "Paper");
  phone_wait_for (bob, "^The game is slow to answer");
  driver_signal (game, SIGCONT);
  phone_wait_for (bob, "^Your throw is in$");
  driver_press_until (game, "r", "^Ann 0, Bob 1");
  phone_wait_for_button (bob, "Rock");

  driver_end (game, SIGKILL);
  phone_wait_for (bob, "^The game has stopped, or");
  assert_not_shown (bob, "Scissors|Thanks");

  game = wifi_invite (MATCH);
  phone_wait_for (bob, "^The game has stopped\\n+If the game goes on, scan its code again");
  scan (game, bob);
  phone_tap (bob, "Join");
  driver_activate (game, "Continue the Match");
  phone_wait_for (bob, "^Ann 0, Bob 1");
  phone_wait_for_button (bob, "Rock");
  driver_quit (game);
}

static void
test_a_seat_and_its_throw_outlast_a_move (void)
{
  g_autoptr (Driver) game = wifi_start () ? wifi_invite (MATCH) : NULL;
  g_autoptr (Phone) bob = game != NULL ? start_against_bob (game) : NULL;

  if (game == NULL)
    return;

  phone_tap (bob, "Paper");
  phone_wait_for (bob, "^Your throw is in$");
  wifi_move_computer (2);
  driver_wait_for (game, "^The network has changed \\(air: 10.7.2.1\\)");

  driver_activate (game, "New Code");
  scan (game, bob);
  phone_type (bob, "Name", "Bob" WEB_DRIVER_ENTER);
  phone_wait_for (bob, "^Waiting for the host’s OK$");
  driver_activate (game, "Agree to All");
  phone_wait_for (bob, "^Your throw is in$");
  driver_activate (game, "Back to the Game");
  driver_press_until (game, "r", "^Ann 0, Bob 1");
}

int
main (int argc, char *argv[])
{
  hosts_enter (argv);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/page-mishaps/a-throw-is-only-sending-until-the-game-has-it",
                   test_a_throw_is_only_sending_until_the_game_has_it);
  g_test_add_func ("/page-mishaps/a-game-that-has-stopped-is-told-from-a-slow-one",
                   test_a_game_that_has_stopped_is_told_from_a_slow_one);
  g_test_add_func ("/page-mishaps/a-seat-and-its-throw-outlast-a-move",
                   test_a_seat_and_its_throw_outlast_a_move);

  return phone_run_tests ();
}
