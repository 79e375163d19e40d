/* Plays a release, which $ROSHAMBO must be, and puts what it leaves in the folder $RELEASE_FILES:
 * the history, its export, and the settings. build-aux/test-release runs this. */

#include <signal.h>

#include "config.h"
#include "play/driver.h"

/* None is the default. */
static const char *const settings[] = {
  "first-name Yan",        "second-name Zoë",     "play-friend true", "opponent habit",
  "computer-mode best-of", "friend-mode rounds",  "five-throws true", "tournament-mode tug-of-war",
  "both-at-once true",     "tug-of-war-length 4", "rounds-length 7",  "best-of-length 9",
  "show-gauge false",      "animate false",       "window-width 700", "window-height 720",
  "window-maximized true",
};

/* Makes up to a dozen random throws out of @keys, and finishes the match if they have not. */
static void
play_computer (Driver *game, const char *args, const char *keys)
{
  g_autofree char *seeded = g_strdup_printf ("%s --seed %u", args, (guint) g_test_rand_int ());

  driver_launch_again (seeded);
  driver_wait_for (game, " 0, .* 0, ties 0$");
  for (int n = g_test_rand_int_range (3, 13); n > 0; n--)
    driver_press ((char[]){ keys[g_test_rand_int_range (0, strlen (keys))], '\0' });
  driver_press ("x");
  driver_wait_for (game, "^Rematch");
}

static Driver *
play_an_evening (void)
{
  Driver *game = driver_launch ("");

  play_computer (game, "--player Ann --opponent random --mode tug-of-war --length 2", "rps");
  play_computer (game, "--player Ann --opponent habit --mode rounds --length 20", "rps");
  play_computer (game, "--player ليلى --opponent mind-reader --mode best-of", "rps");
  play_computer (game, "--player '=\"Al\", Jr' --opponent rock --mode free-play --throws 5",
                 "12345");

  driver_launch_again ("--player Ann --player Zoë --mode decider");
  driver_wait_for (game, "^Ann 0, Zoë 0, ties 0$");
  driver_press ("r Return r");
  driver_wait_for (game, "^Ann 0, Zoë 0, ties 1$");
  driver_press ("r Return p");
  driver_wait_for (game, "^> Zoë wins the match$");

  /* A tournament with its final to come. */
  driver_launch_again ("--player Cy --player Di --player Ed --throws 5");
  driver_wait_for (game, "^> Next Match$");
  driver_press ("Return l Return k");
  driver_wait_for (game, "wins the match$");
  driver_quit (game);

  /* An unfinished match. In 1.0 it is all that the -wal has. */
  game = driver_launch ("--player Ann --opponent rock --mode rounds");
  driver_press ("p p");
  driver_wait_for (game, "^Ann 2, Always Rock 0, ties 0$");

  return game;
}

static void
keep_files (void)
{
  const char *folder = g_getenv ("RELEASE_FILES");

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    driver_run ("gsettings --schemadir '%s' set " APP_ID " %s", g_getenv ("ROSHAMBO_DATA"),
                settings[i]);

  /* The history is copied first, because exporting takes in the -wal. */
  g_assert_nonnull (folder);
  driver_run ("cp -rT '%s/roshambo' '%s'", g_get_user_data_dir (), folder);
  driver_run ("'%s' --export '%s/export.csv'", g_getenv ("ROSHAMBO"), folder);
  driver_run ("sh -c 'dconf dump / > \"$RELEASE_FILES/settings.ini\"'");
}

static void
record_until_it_quits (void)
{
  driver_quit (play_an_evening ());
  keep_files ();
}

static void
record_until_it_is_killed (void)
{
  driver_end (play_an_evening (), SIGKILL);
  keep_files ();
}

static gboolean
goes_on (Driver *game)
{
  driver_wait_for (game, "^> Next Match$|^> .* wins the tournament$");
  return driver_has (game, "^> Next Match$");
}

/* For release 2.0, in which a leaver's matches counted. It keeps a backup, and the verdict. */
static void
record_a_league (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("RELEASE_FILES"), "league.txt", NULL);
  g_autoptr (GRegex) verdict = g_regex_new ("\\w+ wins the tournament", 0, 0, NULL);
  g_autoptr (GMatchInfo) found = NULL;
  g_autofree char *screen = NULL;
  g_autofree char *line = NULL;
  Driver *game;

  driver_run ("gsettings --schemadir '%s' set " APP_ID " league true", g_getenv ("ROSHAMBO_DATA"));
  game = driver_launch ("--player Ann --player Bob --player Cy --player Di");
  for (guint n_played = 0; goes_on (game); n_played++)
    {
      if (n_played == 3)
        {
          driver_activate (game, "Edit Players");
          driver_activate (game, "Withdraw Di");
          driver_wait_for (game, "Di has withdrawn");
          continue;
        }

      driver_activate (game, "Next Match");
      driver_wait_for (game, " 0, .* 0, ties 0$");
      driver_press (g_test_rand_bit () ? "r Return p" : "p Return r");
      driver_wait_for (game, "wins the match$");
      driver_activate (game, "Standings");
    }

  screen = driver_read (game);
  g_assert_true (g_regex_match (verdict, screen, 0, &found));
  line = g_match_info_fetch (found, 0);
  g_assert_true (g_file_set_contents (path, line, -1, NULL));
  driver_quit (game);
  driver_run ("'%s' --backup '%s/league.db'", g_getenv ("ROSHAMBO"), g_getenv ("RELEASE_FILES"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/record/quit", record_until_it_quits);
  g_test_add_func ("/record/killed", record_until_it_is_killed);
  g_test_add_func ("/record/league", record_a_league);

  return g_test_run ();
}
