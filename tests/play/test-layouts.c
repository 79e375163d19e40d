/* Keyboard layouts other than the US one. */

#include "driver.h"

/* The codes of keys, by what a US keyboard has printed on them. */
#define KEY_4 "13"
#define KEY_Q "24"
#define KEY_R "27"
#define KEY_I "31"

static void
test_a_russian_layout_throws_by_position (void)
{
  g_autoptr (Driver) game = driver_launch ("--opponent rock --player Ann --mode free-play");

  driver_run ("setxkbmap ru");
  driver_press (KEY_R);
  driver_wait_for (game, "^Ann threw Rock");
  driver_run ("setxkbmap us");
}

/* Typing a name proves that the layout is in force. */
static Driver *
launch_with_layout (const char *layout, const char *key, const char *typed)
{
  g_autofree char *button = g_strdup_printf ("^Remove %s$", typed);
  Driver *game;

  driver_run ("setxkbmap %s", layout);
  game = driver_launch ("--tournament");
  driver_press (key);
  driver_press ("Return");
  driver_wait_for (game, button);

  return game;
}

static void
test_ctrl_i_shows_statistics_in_russian (void)
{
  g_autoptr (Driver) game = launch_with_layout ("ru", KEY_I, "ш");

  driver_press ("ctrl+" KEY_I);
  driver_wait_for (game, "^No Matches Yet$");
  driver_run ("setxkbmap us");
}

static void
test_ctrl_q_quits_in_russian (void)
{
  Driver *game = launch_with_layout ("ru", KEY_Q, "й");

  driver_quit_by (game, "ctrl+" KEY_Q);
  driver_run ("setxkbmap us");
}

static void
test_a_guess_needs_no_shift_on_azerty (void)
{
  g_autoptr (Driver) game = launch_with_layout ("fr", KEY_Q, "a");

  driver_launch_again ("--game eggs");
  driver_wait_for (game, "^> Crack the Eggs$");
  driver_press (KEY_4 " Return Return");
  driver_wait_for (game, "^> \\d+ hard-boiled, and the guess was 4$");
  driver_run ("setxkbmap us");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/layouts/a-russian-layout-throws-by-position",
                   test_a_russian_layout_throws_by_position);
  g_test_add_func ("/layouts/ctrl-i-shows-statistics-in-russian",
                   test_ctrl_i_shows_statistics_in_russian);
  g_test_add_func ("/layouts/ctrl-q-quits-in-russian", test_ctrl_q_quits_in_russian);
  g_test_add_func ("/layouts/a-guess-needs-no-shift-on-azerty",
                   test_a_guess_needs_no_shift_on_azerty);

  return g_test_run ();
}
