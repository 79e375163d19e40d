#include "driver.h"

#define AGAINST_ROCK "--opponent rock --player Ann "

static void
test_every_mode_is_played_to_its_end (void)
{
  static const char *const games[][3] = {
    { AGAINST_ROCK "--mode tug-of-war", "r R p S x", "^> The match is a draw$" },
    { AGAINST_ROCK "--mode rounds", "1 0 2 4 KP_3 1 2 3 1 2 3 2",
      "^Ann won 4 · Always Rock won 3\n10 rounds · 3 ties$" },
    { AGAINST_ROCK "--mode best-of", "s r p s", "^> Always Rock wins the match$" },
    { AGAINST_ROCK "--mode decider", "R o c k P a p e r Return", "^Decided after 1 tie$" },
    { AGAINST_ROCK "--mode free-play", "ctrl+s alt+s super+s Return space p x",
      "^Ann won 1 · .*\n1 round · " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (Driver) game = driver_launch (games[i][0]);

      driver_press (games[i][1]);
      driver_wait_for (game, games[i][2]);
    }
}

static void
test_a_held_key_does_not_repeat (void)
{
  g_autoptr (Driver) game = driver_launch (AGAINST_ROCK "--mode free-play");

  driver_run ("xdotool keydown p sleep 1 keyup p key Tab keydown Return sleep 1.2 keyup Return");
  driver_press ("x");
  driver_wait_for (game, "^Ann won 1 · Always Rock won 0\n2 rounds · 1 tie$");
}

static void
test_a_russian_layout_goes_by_position (void)
{
  g_autoptr (Driver) game = driver_launch (AGAINST_ROCK "--mode free-play");

  driver_run ("setxkbmap ru");
  driver_press ("27"); /* the code of the key that has R on it */
  driver_wait_for (game, "^Ann threw Rock");
  driver_run ("setxkbmap us");
}

static void
test_a_name_throws_nothing (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_press ("shift+Tab shift+Tab shift+Tab shift+Tab ctrl+a");
  driver_run ("xdotool type 'rps 123'");
  driver_press ("Return");
  driver_wait_for (game, "^rps 123 0, Random 0, ties 0$");

  driver_press ("v");
  driver_wait_for (game, "^Throw with R, P or S");
  g_assert_true (driver_has (game, "^Round 1 "));
}

static void
test_dialogs_and_menus_throw_nothing (void)
{
  static const char *const dialogs[][2] = {
    { "F1", "Wear headphones" },
    { "ctrl+comma", "^Animation" },
    { "ctrl+question", "^Change a Hidden Throw" },
    { "F10", "Main Menu" },
  };
  g_autoptr (Driver) game = driver_launch (AGAINST_ROCK "--mode free-play");

  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      driver_press (dialogs[i][0]);
      driver_wait_for (game, dialogs[i][1]);
      g_bytes_unref (driver_look (game));
      driver_press ("s Escape");
      g_bytes_unref (driver_look (game));
    }

  driver_press ("p x");
  driver_wait_for (game, "^Ann won 1 · .*\n1 round · ");

  driver_press ("F1"); /* and quit from there */
  driver_wait_for (game, "Wear headphones");
  g_bytes_unref (driver_look (game));
}

static void
test_back_continue_and_rematch (void)
{
  g_autoptr (Driver) game = driver_launch (AGAINST_ROCK "--mode best-of");

  driver_press ("p Escape");
  driver_wait_for (game, "^> Play$");
  g_assert_false (driver_has (game, "^Finish$"));

  driver_press ("Tab Return");
  driver_wait_for (game, "^Ann 1, Always Rock 0, ties 0$");
  driver_press ("ctrl+r p");
  driver_wait_for (game, "^> Ann wins the match$");
  driver_press ("ctrl+r");
  driver_wait_for (game, "^Ann 0, Always Rock 0, ties 0$");
  driver_press ("p"); /* and quit while the fists shake */
}

static void
test_tab_goes_round (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_wait_for (game, "^> Play$");
  driver_press ("Tab");
  driver_wait_for (game, "^> Statistics$");
  driver_press ("shift+Tab");
  driver_wait_for (game, "^> Play$");
}

static void
test_the_keys_outlive_a_submenu (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_run ("xdotool key --delay 400 F10 Down Down Right Escape ctrl+t");
  driver_wait_for (game, "^Draw the Bracket$");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/by-keys/every-mode-is-played-to-its-end",
                   test_every_mode_is_played_to_its_end);
  g_test_add_func ("/by-keys/a-held-key-does-not-repeat", test_a_held_key_does_not_repeat);
  g_test_add_func ("/by-keys/a-russian-layout-goes-by-position",
                   test_a_russian_layout_goes_by_position);
  g_test_add_func ("/by-keys/a-name-throws-nothing", test_a_name_throws_nothing);
  g_test_add_func ("/by-keys/dialogs-and-menus-throw-nothing",
                   test_dialogs_and_menus_throw_nothing);
  g_test_add_func ("/by-keys/back-continue-and-rematch", test_back_continue_and_rematch);
  g_test_add_func ("/by-keys/tab-goes-round", test_tab_goes_round);
  g_test_add_func ("/by-keys/the-keys-outlive-a-submenu", test_the_keys_outlive_a_submenu);

  return g_test_run ();
}
