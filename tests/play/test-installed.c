/* The steps of flatpak/check that need a window. It runs them one by one, in its own order. */

#include "config.h"
#include "display.h"
#include "driver.h"
#include "net/client.h"

#define HISTORY ".var/app/" APP_ID "/data/roshambo/history.db"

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
  JsonObject *words;

  client_add_header (guest, "Accept-Language: de");
  g_assert_cmpuint (client_get (guest, ""), ==, 200);
  g_assert_cmpuint (client_get (guest, "words"), ==, 200);
  g_assert_cmpstr (json_object_get_string_member (client_get_json (guest), "language"), ==, "de");
  words = json_object_get_object_member (client_get_json (guest), "words");
  g_assert_cmpstr (json_object_get_string_member (words, "scissors"), ==, "Schere");
  g_assert_cmpuint (client_join (guest, "Di"), ==, 204);
  driver_wait_for (game, "^Di\\b");
}

static void
test_no_network (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_click (game, "Friend");
  driver_activate (game, "Phones");
  driver_activate (game, "Play");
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

/* Takes the item with this @key under Players, and gives the portal's chooser a path under $HOME.
 * That is another program's window, which the driver cannot read. */
static void
choose_file (Driver *game, const char *key, const char *title, const char *name)
{
  WindowId own = display_get_active_window ();

  /* The chooser completes names at moments of its own, and that garbles what is typed. */
  driver_run ("sh -c 'printf %%s ~/\"%s\" | xclip -selection clipboard >/dev/null 2>&1'", name);
  driver_press ("ctrl+i");
  driver_click (game, "History");
  driver_wait_for_menu (game);
  driver_press (key);

  /* "xdotool search" would fail if the menu's window went while it was looking. */
  for (guint i = 0; i < 300 && display_get_newest_window () == own; i++)
    g_usleep (100 * G_TIME_SPAN_MILLISECOND);
  driver_run ("sh -c 'xdotool getwindowname %lu | grep -qE \"$0\"' '%s'",
              display_get_newest_window (), title);
  driver_run ("timeout 30 xdotool windowactivate --sync %lu", display_get_newest_window ());
  driver_press ("ctrl+l ctrl+a ctrl+v");

  /* It ignores Enter until it has found the file. Enter also agrees to replace one. */
  for (guint i = 0; i < 60 && display_get_newest_window () != own; i++)
    driver_run ("xdotool key Return sleep 0.5");
}

/* A last Enter may miss the closing chooser and open the menu again, which would keep Ctrl+Q from
 * the window. Leaving the view closes it. */
static void
leave_after (Driver *game, const char *message)
{
  driver_wait_for (game, message);
  driver_activate (game, "Back");
  driver_wait_for (game, "^(> )?Play$");
  driver_wait_for_window (game);
}

static void
test_portal_export (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  choose_file (game, "e", "^Export History$", "my rounds.csv");
  leave_after (game, "^Exported to “my rounds.csv”$");
  driver_run ("sh -c '\"$ROSHAMBO\" --export - | cmp - ~/my\\ rounds.csv'");
}

static void
test_portal_backup (void)
{
  Driver *game = driver_launch ("");

  driver_run ("sh -c '\"$ROSHAMBO\" --export - >~/before.csv'");
  choose_file (game, "b", "^Back Up History$", "my backup.db");
  leave_after (game, "^Backed up to “my backup.db”$");
  driver_quit (game);

  driver_run ("rm '%s/" HISTORY "'", g_get_home_dir ());
  game = driver_launch ("");
  choose_file (game, "i", "^Import History$", "my backup.db");
  leave_after (game, "^Imported 3 matches · 3 new players$");
  driver_run ("sh -c '\"$ROSHAMBO\" --export - | cmp - ~/before.csv'");
  driver_quit (game);
}

/* The portal may give the game a file of its own as it is, but never one from outside its folder.
 */
static void
test_portal_refusal (void)
{
  static const char *const tries[][3] = {
    { "e", "^Export History$", HISTORY },
    { "e", "^Export History$", "linked.db" },
    { "b", "^Back Up History$", "linked.db" },
  };

  driver_run ("sh -c 'cp ~/" HISTORY " ~/before.db && ln ~/" HISTORY " ~/linked.db'");
  for (guint i = 0; i < G_N_ELEMENTS (tries); i++)
    {
      g_autoptr (Driver) game = driver_launch ("");

      choose_file (game, tries[i][0], tries[i][1], tries[i][2]);
      leave_after (game, "That file is the history itself\\.$");
      driver_run ("sh -c 'cmp ~/" HISTORY " ~/before.db'");
    }
  driver_run ("sh -c 'flatpak documents --columns=origin | grep -q /linked.db'");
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
  g_test_add_func ("/installed/portal-export", test_portal_export);
  g_test_add_func ("/installed/portal-backup", test_portal_backup);
  g_test_add_func ("/installed/portal-refusal", test_portal_refusal);
  g_test_add_func ("/installed/launcher-actions", test_launcher_actions);

  return g_test_run ();
}
