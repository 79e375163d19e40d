/* Plays every kind of game to its end by keys, and reads what Orca says. */

#include <locale.h>
#include <signal.h>

#include "net/client.h"
#include "orca.h"
#include "play/driver.h"

#define ANY_THROW "(?i)rock|paper|scissors|lizard|spock"

static Driver *game;

/* Ends the game of the test before. GTK 4.8 warns of some of Orca's questions, so what it printed
 * is not looked at. */
static void
end_game (void)
{
  if (game != NULL)
    driver_end (g_steal_pointer (&game), SIGTERM);
}

static void
launch (const char *args, const char *first_words)
{
  end_game ();
  game = driver_launch (args);
  orca_expect (NULL, first_words);
}

static void
expect_no_pick (const char *keys, const char *pattern)
{
  orca_expect (keys, pattern);
  g_assert_false (g_regex_match_simple (ANY_THROW, orca_get_latest (), 0, 0));
}

/* A result is the verdict and then the last round. */
static void
expect_result (const char *keys, const char *verdict, const char *round)
{
  g_autofree char *words = g_strdup_printf ("%s.*?%s", verdict, round);
  g_auto (GStrv) parts = NULL;

  orca_expect (keys, words);
  parts = g_regex_split_simple (round, orca_get_latest (), 0, 0);
  g_assert_cmpuint (g_strv_length (parts), ==, 2);
}

/* @names are what each press of Tab comes to, set apart by slashes. Orca may say a name
 * twice, for a row and for the control in it, so each pattern takes in all that follows. */
static void
expect_tab_order (const char *names)
{
  g_auto (GStrv) each = g_strsplit (names, "/", -1);

  for (guint i = 0; each[i] != NULL; i++)
    {
      g_autofree char *pattern = g_strdup_printf ("%s.*", each[i]);

      orca_expect ("Tab", pattern);
    }
}

static void
test_every_mode_tells_each_round_once (void)
{
  static const char *const modes[] = { "tug-of-war --length 2", "rounds --length 3", "best-of" };

  launch ("--opponent rock --player Ann --mode decider", "Choose a throw");

  orca_expect ("r", "Ann threw Rock, Always Rock threw Rock. A tie. Ann 0, Always Rock 0, ties 1");
  expect_result ("s", "Always Rock wins the match", "Ann threw Scissors");

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_autofree char *args = g_strdup_printf ("--opponent rock --player Ann --mode %s", modes[i]);

      driver_launch_again (args);
      orca_expect (NULL, "Choose a throw");
      orca_expect (
          "p",
          "Ann threw Paper, Always Rock threw Rock. Point to Ann. Ann 1, Always Rock 0, ties 0");
      orca_expect ("r", "A tie. Ann 1, Always Rock 0, ties 1");
      expect_result ("p", "Ann wins the match", "Ann 2, Always Rock 0, ties 1");
    }

  driver_launch_again ("--opponent rock --player Ann --mode free-play --throws 5");
  orca_expect (NULL, "Choose a throw");
  orca_expect ("k", "Ann threw Spock, Always Rock threw Rock. Point to Ann");
  orca_expect ("q", "Throw with R, P, S, L or K");
  orca_expect ("q", "Throw with R, P, S, L or K");
  expect_result ("x", "Ann wins the match", "Ann 1, Always Rock 0");
  orca_expect ("ctrl+r", "Choose a throw");
}

static void
test_opponents_give_their_hints_and_reasons (void)
{
  launch ("--opponent habit --player Ann --mode free-play", "my habit");

  expect_tab_order ("Hint");
  orca_expect ("Return", "I go by");
  orca_expect ("r", "Ann threw Rock");
  orca_expect ("x", "My habit");

  driver_launch_again ("--opponent mind-reader --player Bob");
  orca_expect (NULL, "I am learning you");
  orca_expect ("r", "Bob threw Rock.*?(open with paper|see that coming|hunch|think alike)");
  orca_expect ("x", "off the record");
}

static void
test_friends_hear_no_hidden_pick (void)
{
  launch ("--player Ann --player Bob --mode best-of", "Ann’s turn");

  expect_no_pick ("r", "Bob is next");
  expect_no_pick ("BackSpace", "Ann’s turn");
  expect_no_pick ("p", "Bob is next");
  expect_no_pick ("Return", "Bob’s turn");
  orca_expect ("r", "Ann threw Paper, Bob threw Rock. Point to Ann.*?Ann’s turn");

  expect_tab_order ("Rock/Paper/Scissors/Back/Share the Keyboard");
  orca_expect ("Return", "Stage");
  expect_no_pick ("0", "Bob is ready");
  orca_expect ("2", "Ann threw Paper, Bob threw Scissors. Point to Bob");
  expect_no_pick ("1", "Ann is ready");
  expect_result ("9", "Bob wins the match", "Ann threw Rock, Bob threw Paper");

  orca_expect ("ctrl+r", "one of your keys");
  expect_tab_order ("Back/Take Turns");
  g_usleep (2 * G_TIME_SPAN_SECOND); /* for so long, Orca 48 keeps what it said of the stage */
  orca_expect ("Return", "Ann’s turn");
}

static void
test_a_tournament_is_told_to_its_end (void)
{
  launch ("--tournament", "Add a Name.*");

  orca_expect ("A Return", "1 Player");
  orca_expect ("B Return", "2 Players");
  orca_expect ("C Return", "3 Players");
  orca_expect ("D Return", "4 Players");
  expect_tab_order ("Add/Clear/Remove A/Remove B/Remove C/Remove D/Draw the Bracket");

  for (guint i = 0; i < 3; i++)
    {
      orca_expect ("Return",
                   i < 2 ? "Next Match.*?Semi-final.*?against" : "Next Match.*?Final.*?against");
      orca_expect ("Return", "look away");
      expect_no_pick ("p", "is next");
      expect_no_pick ("Return", "’s turn");
      expect_result ("r", "wins the match", "threw Paper");
      expect_tab_order ("Standings");
      g_usleep (700 * G_TIME_SPAN_MILLISECOND);
    }

  orca_expect ("Return", "wins the tournament");
  expect_tab_order (
      "Copy Result/New Tournament/Bracket/Edit Players/Take Back/Back/Past Tournaments/Main Menu");
}

static void
test_side_games_tell_their_ends (void)
{
  launch ("--game eggs", "Crack the Eggs");

  for (guint i = 1; i <= 2; i++)
    {
      orca_expect ("Return", "Skip");
      expect_result (i == 1 ? NULL : "Return", "hard-boiled, and the guess was 6", "Won \\d of");
      expect_tab_order ("Play Again");
      orca_expect ("Return", "Crack the Eggs");
    }

  driver_launch_again ("--game race");
  orca_expect (NULL, "Launch");
  orca_expect ("Return", "Skip");
  expect_result (NULL, "(wins the race|The race is a tie)", "Rocket \\d, Saucer \\d");
}

/* Twice, because what has been hidden once is told of differently. Of an entry on GTK 4.22, Orca 43
 * says only that its text is selected. */
static void
test_tab_comes_to_a_name_everywhere (void)
{
  launch ("", "Play");

  orca_expect ("Return", "Choose a throw");
  orca_expect ("r", "threw Rock, ");

  for (guint i = 0; i < 2; i++)
    {
      orca_expect ("Escape", "Play");
      expect_tab_order (
          "Continue/Today.s Puzzle/Players/Main Menu/Rock/Paper/Scissors/Computer/Friend/Group/Climber/(Player 1|selected)/Known Players/Mode: Tug of War/Lead to Win/Lizard and Spock/Cracked Eggs/Spaceship Race/Play/Continue");
      orca_expect ("Return", "Stage");
      expect_tab_order ("Hint/Rock/Paper/Scissors/Back/Fair Play/Finish");
      orca_expect ("Return", "wins the match|is a draw");
      expect_tab_order ("Rematch/Keep Playing");
      orca_expect ("Return", "Stage");

      orca_expect ("ctrl+i", ": No finished matches");
      orca_expect ("Return Tab", "Matches: 0 wins");
      expect_tab_order ("None so far/computer/More/Throws and Streaks/Rename/Forget");
      orca_expect ("Escape", ": No finished matches");
      orca_expect ("Escape", "Stage");
    }
}

static void
test_a_decision_is_told_to_its_end (void)
{
  launch ("--decide loser --question Dishes --player Ann --player Bob --player Cy",
          "Dishes.*?look away.*?Ann’s turn");

  expect_no_pick ("p", "Ann has thrown.*?Bob is next");
  expect_no_pick ("Return", "Bob’s turn");
  expect_no_pick ("r", "Cy is next");
  expect_no_pick ("Return", "Cy’s turn");
  orca_expect (
      "r", "Ann threw Paper, Bob threw Rock, Cy threw Rock.*?Bob and Cy throw again.*?Bob’s turn");
  expect_no_pick ("s", "Cy is next");
  expect_no_pick ("Return", "Cy’s turn");
  expect_result ("r", "Bob loses", "Bob threw Scissors");
}

static void
test_the_lobby_tells_the_address_and_the_game_who_is_awaited (void)
{
  g_autofree char *address = NULL;
  g_autoptr (Client) bob = NULL;

  launch ("--invite --listen 127.0.0.1 --player Ann", "Start.*?Guests can join at");
  address = driver_read_line (game);
  bob = client_new (address);
  client_join (bob, "Bob");
  orca_expect (NULL, "Bob has joined");
  orca_expect ("Return", "Throw with a key");
  expect_no_pick ("p", "Waiting for Bob");
}

int
main (int argc, char *argv[])
{
  int status;

  setlocale (LC_ALL, ""); /* for what it prints */
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/orca/every-mode-tells-each-round-once", test_every_mode_tells_each_round_once);
  g_test_add_func ("/orca/opponents-give-their-hints-and-reasons",
                   test_opponents_give_their_hints_and_reasons);
  g_test_add_func ("/orca/friends-hear-no-hidden-pick", test_friends_hear_no_hidden_pick);
  g_test_add_func ("/orca/a-tournament-is-told-to-its-end", test_a_tournament_is_told_to_its_end);
  g_test_add_func ("/orca/side-games-tell-their-ends", test_side_games_tell_their_ends);
  g_test_add_func ("/orca/tab-comes-to-a-name-everywhere", test_tab_comes_to_a_name_everywhere);
  g_test_add_func ("/orca/a-decision-is-told-to-its-end", test_a_decision_is_told_to_its_end);
  g_test_add_func ("/orca/the-lobby-tells-the-address-and-the-game-who-is-awaited",
                   test_the_lobby_tells_the_address_and_the_game_who_is_awaited);

  orca_start ();
  status = g_test_run ();
  end_game ();
  orca_stop ();

  return status;
}
