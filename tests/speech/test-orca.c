/* Takes every view to its end by keys, and reads what Orca says.
 *
 * A pattern that ends in ".*" takes in all that follows, for words that Orca may say twice: a row's
 * name and its control's, or news that comes a second after the focus moves, if Orca lags so far.
 */

#include <locale.h>

#include "net/client.h"
#include "orca.h"

#define ANY_THROW "(?i)rock|paper|scissors|lizard|spock"
#define CHOSEN "(\\.\\nselected radio button| toggle button pressed)"
#define UNDO " Undo: Ctrl\\+Z.*"
#define PUZZLE_ROUNDS 20

/* Of an entry on GTK 4.22, Orca 43 says only that its text is selected. */
#define ENTRY(name) "(" name "|selected).*"

static void
expect_no_pick (const char *keys, const char *pattern)
{
  orca_expect (keys, pattern);
  orca_check (ANY_THROW, 0);
}

/* A result is the verdict and then the last round. */
static void
expect_result (const char *keys, const char *verdict, const char *round)
{
  g_autofree char *words = g_strdup_printf ("%s.*?%s", verdict, round);

  orca_expect (keys, words);
  orca_check (round, 1);
}

/* Goes by Tab to each of @stops, and presses Enter at the last. */
static void
choose (const char *stops, const char *pattern)
{
  orca_tab_to (stops);
  orca_expect ("Return", pattern);
}

/* Whoever of two people throws first wins it. */
static void
win_decider (void)
{
  expect_no_pick ("p", "is next");
  expect_no_pick ("Return", "’s turn");
  expect_result ("r", "wins the match", "threw Paper");
}

static void
test_start (void)
{
  orca_launch ("", "Play");
  orca_expect ("Left", "Random.*?to chance");
  orca_expect ("Left", "Always Rock");
  orca_tab_to (
      "Today.s Puzzle/Players/More Games/Main Menu/Computer/Friend/Group/Previous Opponent/All Opponents/Next Opponent/Change the Face");
  choose (ENTRY ("Player 1") "/Mode: Tug of War to 5/Rock crushes/Paper covers/Scissors cut/^Play ",
          "Choose a throw");
  orca_expect ("p", "threw Paper, Always Rock threw Rock");

  /* Twice, because what has been hidden once is told of differently. */
  for (guint i = 0; i < 2; i++)
    {
      orca_expect ("Escape", "^Play ");
      choose ("Continue", "Stage.*?Always Rock 0, ties 0");
      choose ("Rock/Paper/Scissors/Back/Fair Play/Finish", "wins the match");
      choose ("Rematch/Keep Playing", "Stage");
    }
}

static void
test_choice (void)
{
  orca_launch ("", "Play");
  choose ("Mode: Tug of War", "Tug of War");
  orca_expect ("Down", "Fixed Rounds");
  orca_expect ("Down", "Best Of");
}

static void
test_match (void)
{
  orca_launch ("--opponent climber --player Ann --mode best-of --seed 1",
               "Ann 0, Climber 0.*?I always outdo myself.*?Throw with R, P or S");
  orca_expect ("r", "Ann threw Rock, Climber threw Scissors. Point to Ann. "
                    "Ann 1, Climber 0, ties 0.*?Match point");
  orca_expect ("r", "Climber threw Rock. A tie. Ann 1, Climber 0, ties 1");
  orca_expect ("r", "Point to Climber. Ann 1, Climber 1, ties 1.*?Deciding round");
  orca_expect ("q", "Throw with R, P or S");
  expect_result ("r", "Ann wins the match", "Ann 2, Climber 1, ties 1");
  choose ("Rematch", "Choose a throw");
}

static void
test_coach (void)
{
  orca_launch ("--opponent mind-reader --player Ann --mode rounds --length 10", "Choose a throw");
  for (guint i = 1; i < 10; i++)
    orca_expect ("r", "Ann threw Rock");
  expect_result ("r", "Mind Reader wins the match", "I foresaw \\d+ of your last 10 throws");
  choose ("Readability", "I foresaw");
  orca_tab_to ("What gave you away/You favour rock.*?10 times out of 10.*?Throw scissors more");
  orca_expect ("Escape", "wins the match");
}

static void
test_modes (void)
{
  static const char *const modes[] = { "tug-of-war --length 2", "rounds --length 3" };

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_autofree char *args = g_strdup_printf ("--opponent rock --player Ann --mode %s", modes[i]);

      orca_launch (args, "Choose a throw");
      orca_expect ("p", "Point to Ann. Ann 1, Always Rock 0, ties 0");
      orca_expect ("r", "A tie. Ann 1, Always Rock 0, ties 1");
      expect_result ("p", "Ann wins the match", "Ann 2, Always Rock 0, ties 1");
    }

  orca_launch ("--opponent rock --player Ann --mode free-play --throws 5", "Choose a throw");
  orca_expect ("k", "Ann threw Spock, Always Rock threw Rock. Point to Ann");
  orca_expect ("q", "Throw with R, P, S, L or K");
  orca_expect ("q", "Throw with R, P, S, L or K");
  expect_result ("x", "Ann wins the match", "Ann 1, Always Rock 0");
  orca_expect ("ctrl+r", "Choose a throw");
}

static void
test_hints_and_reasons (void)
{
  orca_launch ("--opponent habit --player Ann --mode free-play --seed 1", "my habit");
  choose ("Hint", "I go by");
  orca_expect ("r", "Ann threw Rock");
  orca_expect ("x", "My habit");

  orca_launch ("--opponent mind-reader --player Bob --seed 1", "I am learning you.*");
  orca_expect ("r", "Bob threw Rock.*?(see that coming|hunch|think alike)");
  orca_expect ("x", "off the record");
}

static void
test_friends (void)
{
  orca_launch ("--player Ann --player Bob --mode best-of --seed 1", "Bob, look away.*?Ann’s turn");
  expect_no_pick ("r", "Bob is next. Press Enter to pass");
  expect_no_pick ("BackSpace", "Ann’s turn");
  expect_no_pick ("p", "Bob is next");
  expect_no_pick ("Return", "Bob’s turn");
  orca_expect ("r", "Ann threw Paper, Bob threw Rock. Point to Ann.*?Ann’s turn");

  choose ("Share the Keyboard", "The left player has 1, 2 and 3");
  expect_no_pick ("0", "Bob is ready");
  orca_expect ("2", "Ann threw Paper, Bob threw Scissors. Point to Bob");
  expect_no_pick ("1", "Ann is ready");
  expect_result ("9", "Bob wins the match", "Ann threw Rock, Bob threw Paper");

  orca_expect ("ctrl+r", "one of your keys");
  choose ("Take Turns", "Ann’s turn");
}

static void
test_puzzle (void)
{
  orca_launch ("--puzzle today --player Ann", "Win six in a row.*?I never slip");
  for (guint i = 1; i < PUZZLE_ROUNDS; i++)
    orca_expect ("r", "Ann threw Rock, Sphinx threw \\w+\\. .*?Ann \\d+, Sphinx \\d+");
  orca_expect ("r", "^\\d+ of 20.*?Ann threw Rock.*");
  choose ("Copy Result", "Copied");
  choose ("Practice", "Win six in a row.*");
}

static void
test_group_and_decision (void)
{
  orca_launch ("", "Play");
  orca_expect ("ctrl+g", "^Group.*?Add a Name");
  orca_expect ("A n n Return", "1 Player");
  orca_expect ("B o b Return", "2 Players");
  orca_expect ("C y Return", "3 Players");
  orca_tab_to ("Remove Ann/Remove Cy/Invite/Pick a Winner" CHOSEN "/Pick a Loser");
  orca_expect ("space Tab", "Get an Order");
  orca_tab_to ("Question");
  orca_expect ("T e a Return", "Tea.*?look away.*?Ann’s turn");

  expect_no_pick ("p", "Ann has thrown.*?Bob is next");
  expect_no_pick ("Return", "Bob’s turn");
  expect_no_pick ("r", "Cy is next");
  expect_no_pick ("Return", "Cy’s turn");
  orca_expect (
      "r", "Ann threw Paper, Bob threw Rock, Cy threw Rock.*?Bob and Cy throw again.*?Bob’s turn");
  expect_no_pick ("s", "Cy is next");
  expect_no_pick ("Return", "Cy’s turn");
  expect_result ("r", "Bob loses", "Bob threw Scissors");
  choose ("Copy Result", "Copied");
}

static void
test_tournament (void)
{
  orca_launch ("--tournament --seed 1", "Add a Name.*");
  orca_expect ("A Return", "1 Player");
  orca_expect ("B Return", "2 Players");
  orca_expect ("C Return", "3 Players");
  choose ("Draw the Bracket", "Next Match.*?Semi-final.*?against");
  choose ("Bracket.*has a bye/Next Match", "look away");
  win_decider ();
  choose ("Standings", "Next Match.*?Final.*?against");

  orca_expect ("Return", "look away");
  win_decider ();
  choose ("Standings", "wins the tournament");
  choose ("3\\. \\w: 0 wins/Bracket/Edit Players/Take Back/Past Tournaments",
          "Won by \\w: Knockout · 3 players");
  orca_expect ("Return", "wins the tournament.*");
  choose ("Copy Result", "Copied.*");
}

static void
test_entrants (void)
{
  orca_launch ("--tournament --player Ann --player Bob --player Cy --seed 1", "Next Match");
  choose ("Edit Players", "^Edit Players.*?Add a Latecomer.*");
  orca_expect ("Return", "Name.*");
  orca_expect ("D i Return", "Di has joined.*");
  orca_check ("already", 0);

  choose ("Edit Players", "Add a Latecomer.*");
  choose ("Withdraw Ann/Rename Ann", ENTRY ("Name"));
  orca_check ("already", 0);
  orca_expect ("B o b", "already");
  orca_expect ("b y Return", "Renamed Ann to Bobby.*");
  orca_check ("already", 0);
  choose ("Edit Players", "Add a Latecomer.*");
  choose ("Withdraw Cy", "Cy has withdrawn.*");
}

static void
test_players (void)
{
  orca_launch ("--player Ann --player Bob --mode decider", "Ann’s turn");
  win_decider ();
  orca_expect ("ctrl+i", "Ann: 1 win · 0 draws · 0 losses");
  orca_expect ("Return", "^Ann");

  choose ("Matches: 1 win/too few of your throws/Bob: 1 win/^Matches\\.", "Form");
  choose ("Past Matches", "Ann wins the match");
  orca_tab_to ("Paper.*Rock");
  orca_expect ("Escape", "Bob");
  orca_expect ("Escape", "^Matches\\.");

  choose ("Throws and Streaks", "^Throws Ann.*?Rock: 0");
  orca_tab_to ("Paper: 100/Matches Won in a Row/Against Everyone/Bob");
  orca_expect ("Escape", "Throws and Streaks");
}

static void
test_rename_merge_and_forget (void)
{
  orca_launch ("--player Ann --player Bob --mode decider", "Ann’s turn");
  win_decider ();
  orca_expect ("ctrl+i", "Ann: 1 win");
  orca_expect ("Return", "^Ann");

  choose ("Rename", ENTRY ("New Name"));
  orca_expect ("B o b", "There is already a player called");
  orca_expect ("b y Return", "Renamed Ann to Bobby.*");
  orca_check ("already", 0);

  choose ("Merge into Another Player", "Who is Bobby really");
  choose ("^Bob", "Merged Bobby into Bob" UNDO);
  orca_check ("Renamed", 0);
  orca_expect ("ctrl+z", "Bobby is back.*");

  choose ("Forget", "Forgot Bob" UNDO);
  orca_expect ("ctrl+z", "Bob is back.*");
}

/* As a page does. A silent guest would be marked as away. */
static gboolean
keep_in_touch (gpointer guest)
{
  client_get (guest, "state");

  return G_SOURCE_CONTINUE;
}

static void
throw_as_guest (Client *guest, const char *throw)
{
  g_autofree char *body = NULL;

  if (g_test_failed ())
    return;

  client_get (guest, "state");
  body =
      g_strdup_printf ("{\"turn\": %d, \"throw\": \"%s\"}",
                       (int) json_object_get_int_member (client_get_json (guest), "turn"), throw);
  client_post (guest, "throw", body);
}

static void
test_guests (void)
{
  g_autofree char *address = NULL;
  g_autoptr (Client) guest = NULL;
  g_autoptr (Client) tab = NULL;
  guint timer;

  orca_launch ("--invite --listen 127.0.0.1 --player Ann --mode decider",
               "Start.*?Guests can join at 127.0.0.1.*");
  address = orca_read_game_line ();
  orca_expect ("Return", "Wait for a guest to join");
  if (g_test_failed ())
    return;

  guest = client_new (address);
  client_join (guest, "Di");
  tab = client_new_tab (guest);
  timer = g_timeout_add_seconds (2, keep_in_touch, tab);
  orca_expect (NULL, "Di has joined");

  choose ("Copy Address/Close the Door/Remove Ann/^Di ", ENTRY ("Name"));
  orca_expect ("B o b Return", "^(Bob|Start) .*");
  choose ("^Bob ", ENTRY ("Name"));
  orca_tab_to ("Rename/Move to This Screen/Show the Code: 1 guest");
  orca_expect ("Escape", "^(Bob|Start) .*");

  choose ("Start", "Throw with a key");
  expect_no_pick ("p", "Waiting for Bob");
  throw_as_guest (guest, "rock");
  expect_result (NULL, "Ann wins the match", "Ann threw Paper, Bob threw Rock");

  choose ("Show the Code: 1 guest", "Guests can join at.*");
  choose ("End the Invitation", "press once more");
  g_source_remove (timer);
  orca_expect ("Return", "The invitation has ended.*");
}

static void
test_rumble (void)
{
  static const char *const names[] = { "Ann", "Bob", "Cy", "Dee" };
  g_autoptr (GPtrArray) guests = g_ptr_array_new_with_free_func ((GDestroyNotify) client_free);
  g_autofree char *address = NULL;

  orca_launch ("--invite --listen 127.0.0.1 --rumble --length 1", "Start.*?Guests can join at.*");
  address = orca_read_game_line ();
  for (guint i = 0; i < G_N_ELEMENTS (names) && !g_test_failed (); i++)
    {
      g_ptr_array_add (guests, client_new (address));
      client_join (guests->pdata[i], names[i]);
      orca_expect (NULL, "has joined");
    }

  orca_expect ("Return", "Last Bout.*");
  orca_expect ("ctrl+p", "The game is paused");
}

static void
test_eggs (void)
{
  orca_launch ("--seed 1", "Play");
  choose ("More Games", "Lizard and Spock.*");
  orca_expect ("Down", "Cracked Eggs");
  orca_expect ("Return", "Crack the Eggs");
  expect_result ("Return", "hard-boiled, and the guess was 6", "Won \\d of 1");
  choose ("Play Again", "Crack the Eggs");
  expect_result ("Return", "hard-boiled, and the guess was 6", "Won \\d of 2");
}

static void
test_race (void)
{
  orca_launch ("--seed 1", "Play");
  orca_expect ("F10", "New Match");
  orca_expect ("Down Down", "More Games");
  orca_expect ("Right", ".+");
  orca_expect ("Down", "Today.s Puzzle");
  orca_expect ("Down", "Tournament");
  orca_expect ("Down", "Cracked Eggs");
  orca_expect ("Down", "Spaceship Race");
  orca_expect ("Return", "Launch");
  expect_result ("Return", "(wins the race|The race is a tie)", "Rocket \\d, Saucer \\d");
  choose ("Play Again", "Launch");
}

int
main (int argc, char *argv[])
{
  int status;

  setlocale (LC_ALL, ""); /* for what it prints */
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/orca/start", test_start);
  g_test_add_func ("/orca/choice", test_choice);
  g_test_add_func ("/orca/match", test_match);
  g_test_add_func ("/orca/modes", test_modes);
  g_test_add_func ("/orca/hints-and-reasons", test_hints_and_reasons);
  g_test_add_func ("/orca/coach", test_coach);
  g_test_add_func ("/orca/friends", test_friends);
  g_test_add_func ("/orca/puzzle", test_puzzle);
  g_test_add_func ("/orca/group-and-decision", test_group_and_decision);
  g_test_add_func ("/orca/tournament", test_tournament);
  g_test_add_func ("/orca/entrants", test_entrants);
  g_test_add_func ("/orca/players", test_players);
  g_test_add_func ("/orca/rename-merge-and-forget", test_rename_merge_and_forget);
  g_test_add_func ("/orca/guests", test_guests);
  g_test_add_func ("/orca/rumble", test_rumble);
  g_test_add_func ("/orca/eggs", test_eggs);
  g_test_add_func ("/orca/race", test_race);

  orca_start ();
  status = g_test_run ();
  orca_stop ();

  return status;
}
