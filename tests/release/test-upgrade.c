/* What the releases left on a user's machine, and what they promised, still work. The real ones
 * made the files in 1.0/ and 2.0/, through record.c. $RELEASE_FILES names another folder of such
 * folders. */

#include "config.h"
#include "play/driver.h"

/* What to ask for, and a line that is on screen then. No two in a row show the same line. */
typedef struct
{
  const char *request;
  const char *shown;
} Promise;

/* Each test is given a release, such as "1.0". */
static const char *
get_folder (const char *release)
{
  const char *all = g_getenv ("RELEASE_FILES");
  g_autofree char *folder = g_build_filename (
      all != NULL ? all : g_test_get_filename (G_TEST_DIST, "release", NULL), release, NULL);

  return g_intern_string (folder);
}

static void
install_history (const char *release)
{
  driver_run ("mkdir -p '%s'", g_get_user_data_dir ());
  driver_run ("cp -r --no-preserve=mode '%s' '%s/roshambo'", get_folder (release),
              g_get_user_data_dir ());
}

static void
assert_export_is_as_released (const char *release)
{
  /* The last column is newer than 1.0. */
  driver_run ("sh -c '\"$ROSHAMBO\" --export - | sed -E \"%s\" | cmp - \"$0\"' '%s/export.csv'",
              g_str_equal (release, "1.0") ? "s/,[a-z_]+\\r$/\\r/" : "", get_folder (release));
}

static void
test_the_history_opens_whole (gconstpointer release)
{
  Driver *game;

  install_history (release);
  assert_export_is_as_released (release);

  game = driver_launch ("");
  driver_wait_for (game, "^Continue: Ann 2, Always Rock 0$");
  driver_quit (game);
  assert_export_is_as_released (release);
}

static void
test_the_history_is_imported_whole (gconstpointer release)
{
  driver_run ("sh -c '\"$ROSHAMBO\" --import \"$0\" > /dev/null' '%s/history.db'",
              get_folder (release));
  assert_export_is_as_released (release);
}

static void
test_the_match_and_the_tournament_go_on (gconstpointer release)
{
  g_autoptr (Driver) game = NULL;

  install_history (release);
  game = driver_launch ("");
  driver_click (game, "Continue: Ann 2, Always Rock 0");
  driver_wait_for (game, "^Ann 2, Always Rock 0, ties 0$");
  driver_press ("p");
  driver_wait_for (game, "^Ann 3, Always Rock 0, ties 0$");

  driver_launch_again ("--tournament");
  driver_wait_for (game, "^Final · Decider$");
  driver_press ("Return 5 Return 1");
  driver_wait_for (game, "^> (Cy|Di|Ed) wins the match$");
  driver_press ("Tab Return");
  driver_wait_for (game, "^> (Cy|Di|Ed) wins the tournament$");
}

static void
test_a_league_in_a_backup_keeps_its_champion (gconstpointer release)
{
  g_autofree char *path = g_build_filename (get_folder (release), "league.txt", NULL);
  g_autofree char *verdict = NULL;
  g_autoptr (Driver) game = NULL;

  g_assert_true (g_file_get_contents (path, &verdict, NULL, NULL));
  driver_run ("sh -c '\"$ROSHAMBO\" --import \"$0\" > /dev/null' '%s/league.db'",
              get_folder (release));
  game = driver_launch ("--tournament");
  driver_wait_for (game, verdict);
}

static void
assert_options (Driver *game, const Promise *promises, guint n_promises)
{
  for (guint i = 0; i < n_promises; i++)
    {
      driver_launch_again (promises[i].request);
      driver_wait_for (game, promises[i].shown);
    }
}

/* app/test-command-line.c has --export, --version and --help, and play/test-launch.c has --seed. */
static void
test_the_options_work (void)
{
  static const Promise options[] = {
    { "--player Ann --opponent rock", "^Ann 0, Always Rock 0" },
    { "--player Ann --opponent random", "^Ann 0, Random 0" },
    { "--player Ann --opponent habit", "^Ann 0, Creature of Habit 0" },
    { "--player Ann --opponent mind-reader", "^Ann 0, Mind Reader 0" },
    { "--player Ann --opponent friend", "^Ann 0, Player 2 0" },
    { "--player Ann --player Bob", "^Ann 0, Bob 0" },
    { "--mode tug-of-war --length 25", "\\b25\\b" },
    { "--mode rounds --length 999", "\\b999\\b" },
    { "--mode best-of --length 99", "^Best of 99$" },
    { "--mode decider", "^Decider" },
    { "--mode free-play --throws 3", "^Free Play" },
    { "--throws 5 --seed 4294967295", "^Spock$" },
    { "--game eggs", "Crack the Eggs$" },
    { "--player A --player B --player C", "^> Next Match$" },
    { "--game race --player Zip --player Zap", "^> Launch$" },
  };
  g_autoptr (Driver) game = driver_launch ("");

  assert_options (game, options, G_N_ELEMENTS (options));
  driver_press ("Return");
  driver_wait_for (game, "\\bZap\\b");
}

static void
assert_the_schema_reads (const char *path)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *group = g_strdelimit (g_strdup (APP_ID), ".", '/');
  g_auto (GStrv) keys = NULL;

  g_assert_true (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL));
  keys = g_key_file_get_keys (file, group, NULL, NULL);
  g_assert_cmpuint (g_strv_length (keys), >=, 17);

  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autofree char *value = g_key_file_get_value (file, group, keys[i], NULL);

      driver_run ("sh -c 'test \"$0\" = \"$(GIO_EXTRA_MODULES=$DCONF_MODULE_DIR "
                  "gsettings --schemadir \"$ROSHAMBO_DATA\" get " APP_ID " %s)\"' \"%s\"",
                  keys[i], value);
    }
}

static void
test_the_settings_are_kept (gconstpointer release)
{
  static const Promise options[] = {
    { "--opponent computer", "^Yan 0, Creature of Habit 0(?s).*^Spock$" },
    { "--opponent friend", "^Each press one of your keys$" },
    { "--opponent rock", "^Best of 9$" },
    { "--player A --player B --player C", "Tug of War" },
  };
  g_autofree char *path = g_build_filename (get_folder (release), "settings.ini", NULL);
  g_autoptr (Driver) game = NULL;
  int width, height;

  driver_run ("sh -c 'dconf load / < \"$0\"' '%s'", path);
  assert_the_schema_reads (path);

  game = driver_launch ("");
  driver_activate (game, "Play");
  driver_wait_for (game, "^Yan 0, Zoë 0");
  driver_wait_for (game, "^Round 1 of 7$");
  assert_options (game, options, G_N_ELEMENTS (options));

  /* It is maximized. */
  driver_get_size (game, &width, &height);
  g_assert_cmpint (width, >, 1000);
}

/* As a script does it, over the session bus. @action is "app.NAME" or "win.NAME", and then the
 * parameter, if there is one. */
static void
activate (const char *action)
{
  g_autofree char *path = g_strdelimit (g_strdup (APP_ID), ".", '/');
  g_auto (GStrv) words = g_strsplit (action + strlen ("app."), " ", 2);

  driver_run ("sh -c 'gdbus call --session --dest " APP_ID " --object-path /%s%s "
              "--method org.gtk.Actions.Activate %s \"[%s]\" {} > /dev/null'",
              path, g_str_has_prefix (action, "win.") ? "/window/1" : "", words[0],
              words[1] != NULL ? words[1] : "");
}

static void
test_the_actions_work (gconstpointer release)
{
  static const Promise views[] = {
    { "win.continue", "^Ann 2, Always Rock 0, ties 0$" },
    { "app.play-friend", " 0, Player 2 0, ties 0$" },
    { "win.resume <int64 7>", "^Ann 2, Always Rock 0, ties 0$" },
    { "app.play-computer", " 0, .* 0, ties 0$" },
    { "win.tournament", "^Final · Decider$" },
    { "win.next-match", "^(Cy|Di|Ed) 0, (Cy|Di|Ed) 0, ties 0$" },
    { "win.standings", "^> Next Match$" },
    { "win.new-tournament", "Remove Cy" },
    { "win.eggs", "Crack the Eggs$" },
    { "win.race", "Launch$" },
    { "win.new-match", "^Continue: " },
    { "win.statistics", "Zoë: 1 win" },
    { "win.open-match <int64 5>", "Zoë wins" },
    { "win.back", "Zoë: 1 win" },
  };
  static const Promise dialogs[] = {
    { "win.help", "^How to Play$" },
    { "win.preferences", "^Preferences$" },
    { "win.shortcuts", "^Keyboard Shortcuts$" },
    { "win.about", "^About" },
    { "win.export", "^Export History$" },
  };
  Driver *game;

  install_history (release);
  game = driver_launch ("");
  driver_wait_for (game, "^Continue: ");

  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    {
      activate (views[i].request);
      driver_wait_for (game, views[i].shown);
    }

  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      activate (dialogs[i].request);
      driver_close_dialog (game, dialogs[i].shown);
    }

  /* These have nothing to do here, but an unknown action would be refused. */
  activate ("win.focus-view");
  activate ("win.undo");

  activate ("app.quit");
  driver_end (game, 0);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/upgrade/1.0/the-history-opens-whole", "1.0",
                        test_the_history_opens_whole);
  g_test_add_data_func ("/upgrade/2.0/the-history-opens-whole", "2.0",
                        test_the_history_opens_whole);
  g_test_add_data_func ("/upgrade/1.0/the-history-is-imported-whole", "1.0",
                        test_the_history_is_imported_whole);
  g_test_add_data_func ("/upgrade/2.0/the-history-is-imported-whole", "2.0",
                        test_the_history_is_imported_whole);
  g_test_add_data_func ("/upgrade/1.0/the-match-and-the-tournament-go-on", "1.0",
                        test_the_match_and_the_tournament_go_on);
  g_test_add_data_func ("/upgrade/2.0/the-match-and-the-tournament-go-on", "2.0",
                        test_the_match_and_the_tournament_go_on);
  g_test_add_data_func ("/upgrade/2.0/a-league-in-a-backup-keeps-its-champion", "2.0",
                        test_a_league_in_a_backup_keeps_its_champion);
  g_test_add_data_func ("/upgrade/1.0/the-settings-are-kept", "1.0", test_the_settings_are_kept);
  g_test_add_data_func ("/upgrade/2.0/the-settings-are-kept", "2.0", test_the_settings_are_kept);
  g_test_add_data_func ("/upgrade/the-actions-work", "1.0", test_the_actions_work);
  g_test_add_func ("/upgrade/the-options-work", test_the_options_work);

  return g_test_run ();
}
