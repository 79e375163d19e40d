/* Walks every view as a screen reader meets it. */

#include "driver.h"
#include "net/client.h"
#include "screen.h"

/* GTK 4.8 gives a control with no name that of its class. libadwaita leaves some of its own
 * containers focusable, such as the list that shows a combo row's choice, but the focus never rests
 * on them. */
static gboolean
needs_a_name (const ScreenItem *item, const char *role, const ScreenItem *before)
{
  g_autofree char *role_before =
      g_str_equal (role, "list item") ? screen_item_dup_role (before) : NULL;
  gboolean is_container = g_regex_match_simple ("^(list|generic)$", role, 0, 0) ||
                          (g_strcmp0 (role_before, "list") == 0 && *before->name == '\0');

  return (item->focusable && !is_container) ||
         g_regex_match_simple ("button|check|combo|entry|^text$|image|menu item|switch", role, 0,
                               0);
}

/* Says which control has no name, or returns NULL. */
static char *
find_nameless (void)
{
  g_autoptr (GPtrArray) items = screen_read ();

  for (guint i = 1; i < items->len; i++)
    {
      const ScreenItem *item = items->pdata[i];
      const ScreenItem *before = items->pdata[i - 1];
      g_autofree char *role = NULL;

      if (!g_regex_match_simple ("^$|^(Gtk|Adw|Rps)[A-Z]", item->name, 0, 0))
        continue;

      role = screen_item_dup_role (item);
      if (needs_a_name (item, role, before))
        return g_strdup_printf ("the %s after “%s”", role, before->name);
    }

  return NULL;
}

static void
inspect (Driver *game, const char *keys, const char *landmark)
{
  g_autofree char *nameless = NULL;

  if (keys != NULL)
    driver_press (keys);
  driver_wait_for (game, landmark);

  /* What is hidden while the screen is being read, as by a submenu, is listed but has no name. */
  nameless = find_nameless ();
  if (nameless != NULL)
    {
      g_free (nameless);
      nameless = find_nameless ();
    }

  if (nameless != NULL)
    g_test_fail_printf ("%s: %s has no name", landmark, nameless);
}

static void
inspect_dialog (Driver *game, const char *keys, const char *landmark)
{
  inspect (game, keys, landmark);
  driver_close_dialog (game, landmark);
}

static void
test_in_matches_and_players (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  inspect (game, NULL, "^> Play$");
  inspect (game, "ctrl+i", "^No Matches Yet$");
  driver_launch_again ("--opponent habit --player Ann --throws 5");
  inspect (game, "1", "^Ann threw Rock");
  driver_click (game, "Fair Play");
  inspect_dialog (game, NULL, "^This Round$");
  inspect (game, "x", "^Keep Playing$");
  inspect (game, "ctrl+i", "^> Ann: No finished matches$");
  inspect (game, "Return", "^Rivals$");
  inspect (game, "Tab", "^> Change the Face of Ann$");
  inspect (game, "Return", "^Sunglasses$");
  inspect (game, "Escape", "^> Change the Face of Ann$");
  inspect (game, "Tab Tab Tab Tab Tab Return", "^Rounds by Rival$");
  inspect (game, "Escape Tab Return", "^> New Name$");
  inspect (game, "ctrl+n", "^Known Players$");

  driver_launch_again ("--player Ann --player Bob");
  driver_wait_for (game, "^Ann 0, Bob 0");
  inspect (game, "r", "^Pass to Bob$");
  driver_click (game, "Share the Keyboard");
  inspect (game, NULL, "^Each press one of your keys$");
}

static void
test_in_a_past_match (void)
{
  g_autoptr (Driver) game = driver_launch ("--opponent rock --player Ann");

  driver_press ("p ctrl+i");
  driver_wait_for (game, "^> Ann: ");
  driver_press ("Return");
  driver_wait_for (game, "^Rivals$");
  driver_press ("Tab Tab Tab Tab Tab Return");
  driver_wait_for (game, "^Unfinished Matches$");
  driver_move_focus_until (game, "Down", 20, "^> 1–0 so far");
  inspect (game, "Return", "^Continue the Match$");
}

static void
test_in_tournaments_and_side_games (void)
{
  g_autoptr (Driver) game = driver_launch ("--tournament --player Ann --player Bob");

  inspect (game, NULL, "^Remove Bob$");
  driver_press ("C y");
  driver_click (game, "Draw the Bracket");
  inspect (game, NULL, "^> Next Match$");

  driver_launch_again ("--game eggs");
  inspect (game, NULL, "^> Crack the Eggs$");
  inspect (game, "Return Return", "^Play Again$");
  driver_launch_again ("--game race");
  inspect (game, NULL, "^> Launch$");
}

static void
test_in_dialogs (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  inspect_dialog (game, "F1", "^The Rules$");
  inspect_dialog (game, "ctrl+comma", "^Ways to Play$");
  inspect_dialog (game, "ctrl+question", "^General$");
}

static void
test_in_menus (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  inspect (game, "F10", "^> New Match$");
  inspect (game, "Down Down Right", "^Cracked Eggs$");
  inspect (game, "Escape", "^> (Play|Main Menu)$");

  driver_click (game, "Mode: Tug of War to 5");
  inspect (game, NULL, "^Lead to Win$");
  inspect (game, "Escape", "^> (Play|Mode: Tug of War to 5)$");
  driver_click (game, "All Opponents");
  inspect (game, NULL, "^> Climber$");

  driver_launch_again ("--puzzle today");
  driver_click (game, "Calendar");
  inspect (game, NULL, "^Best streak: 0 days$");
  inspect (game, "Escape", "^> Stage$");
}

static void
test_in_a_group (void)
{
  g_autoptr (Driver) game = driver_launch ("--decide order --player Ann");

  inspect (game, NULL, "^Remove Ann$");
  inspect (game, "B o b Return C y Return Return", "^Ann’s turn$");
  inspect (game, "p", "^Pass to Bob$");
  inspect (game, "Return r Return r", "^Ann threw Paper, Bob threw Rock, Cy threw Rock$");
  driver_wait_for (game, "^Bob’s turn$");
  driver_activate (game, "Remove Bob");
  inspect (game, NULL, "^> The order is Ann, Cy$");
}

static void
test_in_the_lobby (void)
{
  g_autoptr (Driver) game = driver_launch ("--invite --listen 127.0.0.1 --player Ann --player Bob");
  g_autofree char *address = driver_read_line (game);
  g_autoptr (Client) ann = client_new (address);
  g_autoptr (Client) cy = client_new (address);

  client_join (ann, "Ann");
  client_join (cy, "Cy");
  inspect (game, NULL, "^Remove Cy$");
  driver_activate (game, "Cy");
  inspect (game, NULL, "^Move to This Screen$");
  inspect (game, "Escape", "^Agree to All$");
  driver_activate (game, "Agree to All");
  driver_activate (game, "Start");
  inspect (game, NULL, "^Show the Code: ");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/names/in-matches-and-players", test_in_matches_and_players);
  g_test_add_func ("/names/in-a-past-match", test_in_a_past_match);
  g_test_add_func ("/names/in-tournaments-and-side-games", test_in_tournaments_and_side_games);
  g_test_add_func ("/names/in-dialogs", test_in_dialogs);
  g_test_add_func ("/names/in-menus", test_in_menus);
  g_test_add_func ("/names/in-a-group", test_in_a_group);
  g_test_add_func ("/names/in-the-lobby", test_in_the_lobby);

  return g_test_run ();
}
