#include "script.h"
#include "ui/game.h"

static void
note_round (GString *signals)
{
  g_string_append (signals, "round ");
}

static void
note_end (GString *signals)
{
  g_string_append (signals, "end ");
}

static RpsGame *
new_game (RpsMode mode, const char *opponent)
{
  RpsSetup setup = setup_for (mode, rps_mode_get_lengths (mode).usual, opponent);

  return rps_game_new (&setup);
}

static void
test_signals_each_round_and_the_end (void)
{
  g_autoptr (GString) signals = g_string_new (NULL);
  RpsGame *game = new_game (RPS_MODE_DECIDER, "rock");

  g_signal_connect_swapped (game, "round-played", G_CALLBACK (note_round), signals);
  g_signal_connect_swapped (game, "ended", G_CALLBACK (note_end), signals);

  rps_game_throw (game, RPS_THROW_ROCK);
  rps_game_throw (game, RPS_THROW_PAPER);
  rps_game_throw (game, RPS_THROW_PAPER);
  rps_game_finish (game);
  rps_game_keep_playing (game);

  g_assert_cmpstr (signals->str, ==, "round round end ");
  g_assert_finalize_object (game);
}

static void
test_two_people_take_turns (void)
{
  g_autoptr (RpsGame) game = new_game (RPS_MODE_DECIDER, NULL);

  rps_game_pass (game);
  rps_game_throw (game, RPS_THROW_SCISSORS);
  rps_game_throw (game, RPS_THROW_ROCK);
  g_assert_cmpint (rps_game_get_step (game), ==, RPS_STEP_PASS);

  rps_game_take_back (game);
  g_assert_cmpint (rps_game_get_step (game), ==, RPS_STEP_FIRST_THROW);

  rps_game_throw (game, RPS_THROW_PAPER);
  rps_game_pass (game);
  rps_game_take_back (game);
  g_assert_cmpint (rps_game_get_step (game), ==, RPS_STEP_SECOND_THROW);

  rps_game_throw (game, RPS_THROW_ROCK);
  g_assert_cmpint (rps_match_get_winner (rps_game_get_match (game)), ==, RPS_SIDE_FIRST);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/signals-each-round-and-the-end", test_signals_each_round_and_the_end);
  g_test_add_func ("/game/two-people-take-turns", test_two_people_take_turns);

  return g_test_run ();
}
