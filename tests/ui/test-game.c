#include "model/game.h"
#include "script.h"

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

  g_autoptr (RpsMatch) match = rps_match_new (&setup);

  return rps_game_new (match, NULL, NULL);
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

static RpsThrow
get_answer (const RpsSetup *setup, guint n_rounds_before, RpsThrow throw)
{
  g_autoptr (RpsMatch) fresh = rps_match_new (setup);
  g_autoptr (RpsGame) game = rps_game_new (fresh, NULL, NULL);

  for (guint i = 0; i < n_rounds_before; i++)
    rps_game_throw (game, i * i % RPS_N_THROWS);
  rps_game_throw (game, throw);

  return rps_match_get_round (rps_game_get_match (game), n_rounds_before).throws[RPS_SIDE_SECOND];
}

static void
test_no_throw_depends_on_the_one_that_it_meets (void)
{
  RpsSetup setup = setup_for (RPS_MODE_FREE_PLAY, 0, NULL);

  for (guint k = 0; k < rps_opponent_kind_count (); k++)
    {
      setup.players[RPS_SIDE_SECOND] = rps_player_opponent (rps_opponent_kind_at (k));
      for (setup.seed = 0; setup.seed < 20; setup.seed++)
        {
          RpsThrow answer = get_answer (&setup, setup.seed, RPS_THROW_ROCK);

          g_assert_cmpint (get_answer (&setup, setup.seed, RPS_THROW_PAPER), ==, answer);
          g_assert_cmpint (get_answer (&setup, setup.seed, RPS_THROW_SCISSORS), ==, answer);
        }
    }
}

static void
test_a_seal_holds_the_throw_that_is_played (void)
{
  g_autoptr (RpsGame) game = new_game (RPS_MODE_FREE_PLAY, "random");

  g_assert_null (rps_game_get_last_seal (game));
  for (guint i = 0; i < 20; i++)
    {
      g_autofree char *promised = rps_game_dup_seal_digest (game);
      g_autofree char *text = NULL;
      g_autofree char *digest = NULL;
      RpsRound round;

      rps_game_throw (game, i % RPS_N_THROWS);
      round = rps_match_get_round (rps_game_get_match (game), i);
      text = rps_seal_dup_text (rps_game_get_last_seal (game));
      digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

      g_assert_cmpstr (digest, ==, promised);
      g_assert_true (g_str_has_prefix (text, rps_throw_get_id (round.throws[RPS_SIDE_SECOND])));
      g_assert_true (g_regex_match_simple ("^[a-z]+:[0-9a-f]{32}$", text, 0, 0));
    }
}

static void
test_the_seed_does_not_tell_the_seal (void)
{
  g_autoptr (RpsGame) game = new_game (RPS_MODE_FREE_PLAY, "rock");
  g_autoptr (RpsGame) twin = new_game (RPS_MODE_FREE_PLAY, "rock");
  g_autofree char *digest = rps_game_dup_seal_digest (game);
  g_autofree char *twin_digest = rps_game_dup_seal_digest (twin);

  g_assert_cmpstr (digest, !=, twin_digest);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/signals-each-round-and-the-end", test_signals_each_round_and_the_end);
  g_test_add_func ("/game/two-people-take-turns", test_two_people_take_turns);
  g_test_add_func ("/game/no-throw-depends-on-the-one-that-it-meets",
                   test_no_throw_depends_on_the_one_that_it_meets);
  g_test_add_func ("/game/a-seal-holds-the-throw-that-is-played",
                   test_a_seal_holds_the_throw_that_is_played);
  g_test_add_func ("/game/the-seed-does-not-tell-the-seal", test_the_seed_does_not_tell_the_seal);

  return g_test_run ();
}
