/* The game's settings and the desktop's, where users have them. */

#include "driver.h"

/* This fails on any other back end, to which GLib falls back without a word. */
static void
test_settings_are_kept_in_dconf (void)
{
  Driver *game = driver_launch ("");

  driver_tab_back_to (game, "Player 1");
  driver_press ("ctrl+a Z o e Return");
  driver_wait_for (game, "^Zoe 0, Climber 0, ties 0$");
  driver_quit (game);

  driver_run ("sh -c 'dconf dump / | grep -q Zoe'");
  driver_run ("sh -c 'dconf dump / | sed s/Zoe/Yan/ | dconf load /'");

  game = driver_launch ("");
  driver_press ("Return");
  driver_wait_for (game, "^Yan 0, Climber 0, ties 0$");
  driver_quit (game);

  /* The other tests count on this to keep them apart. */
  driver_forget_everything ();
  driver_run ("sh -c '! dconf dump / | grep -q Yan'");
}

/* Plays a match in a time zone where it is past ten at night, or past eleven if the hour turns. */
static void
assert_time_of_match (const char *clock_format, const char *pattern)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *environment =
      g_strdup_printf ("XDG_CURRENT_DESKTOP=GNOME TZ=LATE%+d", g_date_time_get_hour (now) - 22);
  g_autoptr (Driver) game = NULL;

  driver_run ("dconf write /org/gnome/desktop/interface/clock-format \"'%s'\"", clock_format);
  game = driver_launch_with (environment, "--opponent rock --player Ann --mode decider");

  driver_press ("p");
  driver_wait_for (game, "^> Ann wins the match$");
  driver_press ("ctrl+i");
  driver_wait_for (game, "^> Ann: ");
  driver_press ("Return");
  driver_wait_for (game, "^Rivals$");
  driver_press ("Tab Tab Tab Tab Tab Return");
  driver_wait_for (game, "^Past Matches$");
  driver_wait_for (game, pattern);
}

static void
test_times_follow_a_24_hour_clock (void)
{
  assert_time_of_match ("24h", "\\b2[23]:[0-5]\\d\\b");
}

static void
test_times_follow_a_12_hour_clock (void)
{
  assert_time_of_match ("12h", "\\b1[01]:[0-5]\\d\\hPM\\b");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/dconf/settings-are-kept-in-dconf", test_settings_are_kept_in_dconf);
  g_test_add_func ("/dconf/times-follow-a-24-hour-clock", test_times_follow_a_24_hour_clock);
  g_test_add_func ("/dconf/times-follow-a-12-hour-clock", test_times_follow_a_12_hour_clock);

  return g_test_run ();
}
