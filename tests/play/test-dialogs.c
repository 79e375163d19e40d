/* Dialogs and menus: what the keys do in them, and after them. */

#include "driver.h"

#define FREE_PLAY "--opponent rock --player Ann --mode free-play"

static void
test_dialogs_and_menus_throw_nothing (void)
{
  static const char *const dialogs[][2] = {
    { "F1", "Wear headphones" },
    { "ctrl+comma", "^Animation" },
    { "ctrl+question", "^Change a Hidden Throw" },
  };
  g_autoptr (Driver) game = driver_launch (FREE_PLAY);

  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      driver_press (dialogs[i][0]);
      driver_wait_for_dialog (game, dialogs[i][1]);
      driver_press ("s Escape");
      driver_wait_for_window (game);
    }

  driver_press ("F10");
  driver_wait_for_menu (game);
  driver_press ("s Escape");
  driver_wait_for_window (game);

  driver_press ("p x");
  driver_wait_for (game, "^Ann 1, Always Rock 0, ties 0$(?s).*^1 round$");

  driver_press ("F1"); /* and quit from there */
  driver_wait_for_dialog (game, "Wear headphones");
}

static void
test_the_keys_outlive_a_submenu (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_press ("F10");
  driver_wait_for_menu (game);
  for (guint i = 0; i < 2; i++) /* to More Games */
    driver_move_focus (game, "Down");
  driver_move_focus (game, "Right");
  driver_press ("Escape");
  driver_wait_for_window (game);
  driver_press ("ctrl+t");
  driver_wait_for (game, "^Draw the Bracket$");
}

/* As under a finger, the keys come up only once the dialog has the focus. */
static void
test_preferences_open_every_time (void)
{
  g_autoptr (Driver) game = driver_launch (FREE_PLAY);

  for (guint i = 0; i < 3; i++)
    {
      driver_run ("xdotool keydown ctrl+comma");
      driver_wait_for_dialog (game, "^Animation");
      driver_run ("xdotool keyup ctrl+comma");
      driver_close_dialog (game, "^Animation");
    }
}

static void
test_help_opens_once_and_ctrl_w_closes_it (void)
{
  g_autoptr (Driver) game = driver_launch (FREE_PLAY);

  driver_press ("F1 F1 F1");
  driver_wait_for_dialog (game, "^The Rules$");
  g_assert_cmpuint (driver_count_dialogs (game), ==, 1);

  driver_press ("ctrl+w");
  driver_wait_for_window (game);
  driver_press ("p");
  driver_wait_for (game, "^Ann 1, Always Rock 0, ties 0$");
}

static void
test_enter_passes_after_the_menu (void)
{
  g_autoptr (Driver) game = driver_launch ("--player Ann --player Bob");

  driver_press ("r");
  driver_wait_for (game, "^Pass to Bob$");
  driver_press ("F10");
  driver_wait_for_menu (game);
  driver_press ("Escape");
  driver_wait_for_window (game);

  driver_press ("Return");
  driver_wait_for (game, "^Bob’s turn");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/dialogs/dialogs-and-menus-throw-nothing",
                   test_dialogs_and_menus_throw_nothing);
  g_test_add_func ("/dialogs/the-keys-outlive-a-submenu", test_the_keys_outlive_a_submenu);
  g_test_add_func ("/dialogs/preferences-open-every-time", test_preferences_open_every_time);
  g_test_add_func ("/dialogs/help-opens-once-and-ctrl-w-closes-it",
                   test_help_opens_once_and_ctrl_w_closes_it);
  g_test_add_func ("/dialogs/enter-passes-after-the-menu", test_enter_passes_after_the_menu);

  return g_test_run ();
}
