#include "fixture.h"

static RpsThrow
get_answer (const RpsSetup *setup, guint n_rounds_before, RpsThrow throw)
{
  g_autoptr (RpsMatch) match = rps_match_new (setup);
  g_autoptr (RpsEntry) entry = rps_entry_new (match, 0);
  RpsOpponentSeat *opponent = rps_opponent_seat_new (entry);
  gpointer learning = opponent->is_ready ? NULL : opponent;

  if (learning != NULL)
    rps_opponent_seat_recall (opponent, NULL, (GSourceOnceFunc) g_nullify_pointer, &learning);
  while (learning != NULL)
    g_main_context_iteration (NULL, TRUE);

  for (guint i = 0; i < n_rounds_before; i++)
    rps_opponent_seat_play (opponent, i * i % RPS_N_THROWS);
  rps_opponent_seat_play (opponent, throw);
  rps_opponent_seat_free (opponent);

  return rps_match_get_round (match, n_rounds_before).throws[RPS_SIDE_SECOND];
}

static char *
dup_digest (Fixture *f)
{
  return rps_opponent_seat_dup_digest (rps_match_table_get_opponent (fixture_get_game (f)));
}

static void
test_no_throw_depends_on_the_one_that_it_meets (void)
{
  RpsSetup setup = setup_for (RPS_MODE_FREE_PLAY, 0, NULL);

  for (guint k = 0; k < RPS_N_OPPONENT_KINDS; k++)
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
  g_auto (Fixture) f = fixture_open ();

  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, "random");
  g_assert_false (fixture_get_opponent (&f)->has_last_seal);
  for (guint i = 0; i < 20; i++)
    {
      g_autofree char *promised = dup_digest (&f);
      g_autofree char *text = NULL;
      g_autofree char *digest = NULL;
      RpsRound round;

      rps_turns_throw (fixture_get_table (&f), i % RPS_N_THROWS, FALSE);
      round = rps_match_get_round (fixture_get_match (&f), i);
      text = rps_seal_dup_text (&fixture_get_opponent (&f)->last_seal);
      digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

      g_assert_cmpstr (digest, ==, promised);
      g_assert_true (g_str_has_prefix (text, rps_throw_get_id (round.throws[RPS_SIDE_SECOND])));
      g_assert_true (g_regex_match_simple ("^[a-z]+:[0-9a-f]{32}$", text, 0, 0));
    }
}

static void
test_the_seed_does_not_tell_the_seal (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_auto (Fixture) twin = fixture_open ();
  g_autofree char *digest = NULL;
  g_autofree char *twin_digest = NULL;

  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, "rock");
  fixture_start (&twin, RPS_MODE_FREE_PLAY, 0, "rock");
  digest = dup_digest (&f);
  twin_digest = dup_digest (&twin);
  g_assert_cmpstr (digest, !=, twin_digest);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/opponent-seat/no-throw-depends-on-the-one-that-it-meets",
                   test_no_throw_depends_on_the_one_that_it_meets);
  g_test_add_func ("/opponent-seat/a-seal-holds-the-throw-that-is-played",
                   test_a_seal_holds_the_throw_that_is_played);
  g_test_add_func ("/opponent-seat/the-seed-does-not-tell-the-seal",
                   test_the_seed_does_not_tell_the_seal);

  return g_test_run ();
}
