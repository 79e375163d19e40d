#include "driver.h"

#define AGAINST_ROCK "--opponent rock --player Ann "

static void
test_every_mode_is_played_to_its_end (void)
{
  static const char *const games[][3] = {
    { AGAINST_ROCK "--mode tug-of-war", "r R p S x", "^> The match is a draw$" },
    { AGAINST_ROCK "--mode rounds", "1 0 2 4 KP_3 1 2 3 1 2 3 2",
      "^Ann 4, Always Rock 3, ties 3$(?s).*^> Ann wins the match$" },
    { AGAINST_ROCK "--mode best-of", "s r p s", "^> Always Rock wins the match$" },
    { AGAINST_ROCK "--mode decider", "R o c k P a p e r Return", "^Ann goes first, after 1 tie$" },
    { AGAINST_ROCK "--mode free-play", "ctrl+s alt+s super+s Return space p x",
      "^Ann 1, Always Rock 0, ties 0$(?s).*^1 round$" },
  };
  g_autoptr (Driver) game = driver_launch (games[0][0]);

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      if (i > 0)
        driver_launch_again (games[i][0]);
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
  driver_wait_for (game, "^Ann 1, Always Rock 0, ties 1$(?s).*^2 rounds$");
}

static void
test_a_name_throws_nothing (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_tab_back_to (game, "Player 1");
  driver_press ("ctrl+a");
  driver_run ("xdotool type 'rps 123'");
  driver_press ("Return");
  driver_wait_for (game, "^rps 123 0, Climber 0, ties 0$");

  driver_press ("v");
  driver_wait_for (game, "^Throw with R, P or S");
  g_assert_true (driver_has (game, "^Round 1$"));
}

static void
test_back_continue_and_rematch (void)
{
  g_autoptr (Driver) game = driver_launch (AGAINST_ROCK "--mode best-of");

  driver_press ("p Escape");
  driver_wait_for (game, "^> Play$");
  g_assert_false (driver_has (game, "^Finish$"));

  driver_press ("Tab Tab Return");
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
  driver_press ("Tab Tab");
  driver_wait_for (game, "^> Players$");
  driver_press ("shift+Tab shift+Tab");
  driver_wait_for (game, "^> Play$");
}

static void
test_a_throw_typed_at_the_start_is_one_round (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_wait_for (game, "^> Play$");
  driver_press ("ctrl+p P a p e r x");
  driver_wait_for (game, " threw Paper, Climber threw ");
  driver_wait_for (game, "^1 round$");
}

static void
test_the_arrows_choose_the_opponent (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_wait_for (game, "^> Play$");
  driver_press ("Right Return");
  driver_wait_for (game, " 0, Slider 0, ties 0$");
}

static int
wait_for_other_width (Driver *game, int old_width)
{
  int width = old_width;
  int height;

  for (guint i = 0; i < 50 && width == old_width; i++)
    {
      g_bytes_unref (driver_look (game));
      driver_get_size (game, &width, &height);
    }

  return width;
}

static void
test_f11_fills_the_screen_and_gives_it_back (void)
{
  g_autoptr (Driver) game = driver_launch (AGAINST_ROCK);
  int usual = wait_for_other_width (game, 0);
  int full;

  driver_press ("F11");
  full = wait_for_other_width (game, usual);
  g_assert_cmpint (full, >, usual);

  driver_press ("F11");
  g_assert_cmpint (wait_for_other_width (game, full), ==, usual);
}

static void
test_full_screen_has_a_way_out_and_no_dead_button (void)
{
  g_autoptr (Driver) game = driver_launch ("");

  driver_wait_for (game, "^Close$");
  driver_press ("F11");
  driver_wait_for (game, "^Leave Full Screen$");
  g_assert_false (driver_has (game, "^(Maximize|Minimize)$"));
  driver_activate (game, "Leave Full Screen");
  driver_wait_for (game, "^Close$");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/by-keys/every-mode-is-played-to-its-end",
                   test_every_mode_is_played_to_its_end);
  g_test_add_func ("/by-keys/a-held-key-does-not-repeat", test_a_held_key_does_not_repeat);
  g_test_add_func ("/by-keys/a-name-throws-nothing", test_a_name_throws_nothing);
  g_test_add_func ("/by-keys/back-continue-and-rematch", test_back_continue_and_rematch);
  g_test_add_func ("/by-keys/tab-goes-round", test_tab_goes_round);
  g_test_add_func ("/by-keys/a-throw-typed-at-the-start-is-one-round",
                   test_a_throw_typed_at_the_start_is_one_round);
  g_test_add_func ("/by-keys/the-arrows-choose-the-opponent", test_the_arrows_choose_the_opponent);
  g_test_add_func ("/by-keys/f11-fills-the-screen-and-gives-it-back",
                   test_f11_fills_the_screen_and_gives_it_back);
  g_test_add_func ("/by-keys/full-screen-has-a-way-out-and-no-dead-button",
                   test_full_screen_has_a_way_out_and_no_dead_button);

  return g_test_run ();
}
