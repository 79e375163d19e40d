#include <signal.h>

#include "driver.h"

static char *
dup_history_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "roshambo", "history.db", NULL);
}

static void
test_every_way_of_leaving_keeps_the_match (void)
{
  Driver *game = driver_launch ("--opponent rock --mode rounds --player Ann");

  for (guint way = 0; way < 4; way++)
    {
      g_autofree char *score = g_strdup_printf ("^Ann %u, Always Rock 0, ties 0$", way + 1);
      g_autofree char *offer = g_strdup_printf ("Continue: Ann %u, Always Rock 0", way + 1);

      driver_press ("p");
      driver_wait_for (game, score);
      if (way == 0)
        driver_quit (game);
      else if (way == 1)
        {
          driver_activate (game, "Close");
          driver_end (game, 0);
        }
      else
        driver_end (game, way == 2 ? SIGTERM : SIGKILL);

      game = driver_launch ("");
      driver_click (game, offer);
      driver_wait_for (game, score);
    }

  driver_quit (game);
}

static void
test_a_known_player_is_picked_and_exported_by_keys (void)
{
  g_autofree char *csv = g_build_filename (g_get_home_dir (), "out.csv", NULL);
  g_autoptr (Driver) game = driver_launch ("--opponent rock --mode decider --player a_b");

  driver_press ("p");
  driver_wait_for (game, "^> a_b wins the match$");
  driver_press ("ctrl+i");
  driver_wait_for (game, "^> a_b: 1 win · 0 draws · 0 losses$");
  driver_press ("Escape");
  driver_wait_for (game, "^> a_b wins the match$");

  driver_press ("ctrl+n");
  driver_click (game, "Known Players");
  driver_wait_for_menu (game);
  driver_press ("Return");
  driver_wait_for_window (game);
  driver_click (game, "Play");
  driver_wait_for (game, "^a_b 0, Climber 0");

  driver_press ("ctrl+e");
  driver_wait_for_dialog (game, "^Export History$");
  driver_wait_for (game, "^> Name:$");
  driver_run ("xdotool type --delay 30 ~/out");
  driver_press ("Return");
  driver_wait_for (game, "^Exported to “out.csv”$");
  driver_run ("sh -c '\"$ROSHAMBO\" --export - | cmp - %s && grep -q a_b,rock,paper,rock,first %s'",
              csv, csv);
}

static void
test_rubbish_is_set_aside (void)
{
  g_autofree char *path = dup_history_path ();
  g_autoptr (Driver) game = NULL;

  game = driver_launch ("--opponent rock");
  driver_press ("p");
  driver_wait_for (game, "threw Paper");
  driver_quit (game);
  g_assert_true (g_file_set_contents (path, "rubbish", -1, NULL));
  game = driver_launch ("");
  driver_wait_for (game, "^The history was damaged.*history.db.damaged-1$");
  driver_run ("grep -qx rubbish %s.damaged-1", path);
}

static void
choose_from_menu (Driver *game, const char *key, const char *title)
{
  driver_press ("ctrl+i");
  driver_wait_for (game, "^History$");
  driver_press ("alt+h");
  driver_wait_for_menu (game);
  driver_press (key);
  driver_wait_for_dialog (game, title);
}

/* The chooser completes names at moments of its own, and that garbles what is typed. A name of one
 * letter, beside another, leaves it nothing to complete. */
static void
save_as_b (Driver *game)
{
  driver_wait_for_dialog (game, "^Back Up History$");
  driver_wait_for (game, "^> Name:$");
  driver_run ("touch %s/a", g_get_home_dir ());
  driver_run ("rm -f %s/b", g_get_home_dir ());
  driver_press ("ctrl+a");
  driver_run ("xdotool type --delay 30 ~/b");
  driver_press ("Return");
}

static void
test_quitting_offers_to_save_elsewhere_what_is_not_saved (void)
{
  Driver *game;

  driver_run ("install -D /dev/null '%s/roshambo'", g_get_user_data_dir ());
  game = driver_launch ("--opponent rock --player Ann --mode free-play");
  driver_press ("p p");
  driver_wait_for (game, "^Ann 2, Always Rock 0, ties 0$");
  driver_press ("ctrl+q");
  driver_close_dialog (game, "^The Last Rounds Are Not Saved$");

  driver_press ("p ctrl+w");
  driver_wait_for (game, "^> Save Elsewhere…$");
  driver_press ("Return");
  save_as_b (game);
  driver_end (game, 0);

  driver_run ("rm '%s/roshambo'", g_get_user_data_dir ());
  driver_run ("sh -c '\"$ROSHAMBO\" --import ~/b > /dev/null'");
  game = driver_launch ("");
  driver_wait_for (game, "^Continue: Ann 3, Always Rock 0$");
  driver_quit (game);
}

static void
test_a_backup_brings_a_cleared_history_back_by_keys (void)
{
  g_autoptr (Driver) game = driver_launch ("--opponent rock --mode decider --player Ann");

  driver_press ("p");
  driver_wait_for (game, "^> Ann wins the match$");
  choose_from_menu (game, "b", "^Back Up History$");
  save_as_b (game);
  driver_wait_for (game, "^Backed up to “b”$");
  driver_wait_for_window (game);

  driver_press ("alt+h");
  driver_wait_for_menu (game);
  driver_press ("c");
  driver_wait_for (game, "^> Back Up and Clear…$");
  driver_press ("Return");
  save_as_b (game);
  driver_wait_for (game, "^No Matches Yet$");
  driver_wait_for_window (game);

  choose_from_menu (game, "i", "^Import History$");
  driver_press ("ctrl+l");
  driver_run ("xdotool type --delay 30 ~/b");

  /* The chooser takes a moment to find the file, and ignores the button until then. */
  for (guint i = 0; i < 100 && driver_count_dialogs (game) > 0; i++)
    {
      driver_press ("alt+i");
      g_usleep (100000);
    }
  driver_wait_for (game, "^Imported 1 match · 1 new player$");
  driver_wait_for (game, "Ann: 1 win");
  driver_wait_for_window (game);

  driver_press ("ctrl+z");
  driver_wait_for (game, "^The import is undone$");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/history/every-way-of-leaving-keeps-the-match",
                   test_every_way_of_leaving_keeps_the_match);
  g_test_add_func ("/history/a-known-player-is-picked-and-exported-by-keys",
                   test_a_known_player_is_picked_and_exported_by_keys);
  g_test_add_func ("/history/rubbish-is-set-aside", test_rubbish_is_set_aside);
  g_test_add_func ("/history/a-backup-brings-a-cleared-history-back-by-keys",
                   test_a_backup_brings_a_cleared_history_back_by_keys);
  g_test_add_func ("/history/quitting-offers-to-save-elsewhere-what-is-not-saved",
                   test_quitting_offers_to_save_elsewhere_what_is_not_saved);

  return g_test_run ();
}
