/* The steps of flatpak/check that need a window. It runs them one by one, in its own order. */

#include "config.h"
#include "driver.h"
#include "net/client.h"

static void
test_first_visit (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_click (game, "Friend");
  driver_wait_for (game, "^Player 2$");
  driver_tab_back_to (game, "Player 1");
  driver_press ("ctrl+a A n n Return B o b Return");
  driver_wait_for (game, "^Ann 0, Bob 0, ties 0$");

  driver_press ("p Return r");
  driver_wait_for (game, "^Ann 1, Bob 0, ties 0$");
  driver_press_until (game, "s", "^Pass to Bob$");
  driver_press ("Return p");
  driver_wait_for (game, "^> Ann wins the match$");

  driver_press ("ctrl+comma");
  driver_wait_for_dialog (game, "^> Gauge");
  driver_press ("space");
  driver_wait_for_role (game, "label", "Score \\+2");
}

static void
test_leaves_a_match (void)
{
  g_autoptr (Driver) game = driver_launch ("--opponent rock --mode rounds --player Cy");

  driver_press ("2 2 3");
  driver_wait_for (game, "^Cy 2, Always Rock 1, ties 0$");
}

static void
test_continues_the_match (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_click (game, "Continue: Cy 2, Always Rock 1");
  driver_wait_for (game, "^Round 4 of 10$");
  driver_press ("2");
  driver_wait_for (game, "^Cy 3, Always Rock 1, ties 0$");
}

static void
test_remembers (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_press ("Return");
  driver_wait_for (game, "^Ann 0, Bob 0, ties 0$");

  /* In place of the gauge, the lead is a label. */
  driver_wait_for_role (game, "label", "Score 0");
}

static void
test_guest_joins (void)
{
  g_autoptr (Driver) game = driver_launch ("--invite --listen 127.0.0.1");
  g_autofree char *address = driver_read_line (game);
  g_autoptr (Client) guest = client_new (address);

  client_add_header (guest, "Accept-Language: de");
  g_assert_cmpuint (client_get (guest, ""), ==, 200);
  g_assert_cmpuint (client_get (guest, "words"), ==, 200);
  g_assert_cmpstr (json_object_get_string_member (client_get_json (guest), "language"), ==, "de");
  g_assert_cmpuint (client_join (guest, "Di"), ==, 204);
  driver_wait_for (game, "^Di\\b");
}

static void
test_no_network (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_click (game, "Friend");
  driver_click (game, "Invite");
  driver_wait_for (game, "permission to use the network has been withdrawn");

  driver_launch_again ("--opponent rock --mode decider");
  driver_click (game, "Paper");
  driver_wait_for (game, "^> Ann wins the match$");
}

static void
test_german (void)
{
  g_autoptr (Driver) game = NULL;

  g_setenv ("LANG", "de_DE.UTF-8", TRUE);
  game = driver_launch ("--opponent rock --mode decider");
  driver_click (game, "Papier");
  driver_wait_for (game, "^> Ann gewinnt die Partie$");
}

static void
test_launcher_actions (void)
{
  Driver *game = driver_launch_by_action (APP_ID, "play-computer");

  driver_wait_for (game, "^Ann 0, Climber 0, ties 0$");
  driver_quit (game);

  game = driver_launch_by_action (APP_ID, "play-friend");
  driver_wait_for (game, "^Ann 0, Bob 0, ties 0$");
  driver_quit (game);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/installed/first-visit", test_first_visit);
  g_test_add_func ("/installed/leaves-a-match", test_leaves_a_match);
  g_test_add_func ("/installed/continues-the-match", test_continues_the_match);
  g_test_add_func ("/installed/remembers", test_remembers);
  g_test_add_func ("/installed/guest-joins", test_guest_joins);
  g_test_add_func ("/installed/no-network", test_no_network);
  g_test_add_func ("/installed/german", test_german);
  g_test_add_func ("/installed/launcher-actions", test_launcher_actions);

  return g_test_run ();
}
