/* A game and its seats. The seat that is defined here is all that a new kind of player needs. */
#include "fixture.h"

#define TEST_TYPE_SEAT (test_seat_get_type ())
G_DECLARE_FINAL_TYPE (TestSeat, test_seat, TEST, SEAT, GObject)

struct _TestSeat
{
  GObject parent_instance;

  char heard[200];
};

static void
hear (RpsSeat *seat, char *text)
{
  g_strlcat (TEST_SEAT (seat)->heard, text, sizeof TEST_SEAT (seat)->heard);
  g_free (text);
}

static void
ask (RpsSeat *seat, guint round)
{
  hear (seat, g_strdup_printf ("ask %u, ", round));
}

static void
dismiss (RpsSeat *seat)
{
  hear (seat, g_strdup ("over"));
}

static void
tell (RpsSeat *seat, const RpsThrow *throws, guint n_players, guint own)
{
  hear (seat, g_strdup_printf ("%c against %c, ", rps_throw_get_letter (throws[own]),
                               rps_throw_get_letter (throws[1 - own])));
}

static void
seat_init (RpsSeatInterface *iface)
{
  iface->ask = ask;
  iface->dismiss = dismiss;
  iface->tell = tell;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TestSeat,
                               test_seat,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RPS_TYPE_SEAT, seat_init))

static void
test_seat_class_init (TestSeatClass *klass)
{
}

static void
test_seat_init (TestSeat *self)
{
}

static void
note (GObject *object, GParamSpec *spec, GString *log)
{
  g_string_append_printf (log, "%s ", spec->name);
}

static void
note_opening (RpsReveal *reveal, guint index, GString *log)
{
  g_string_append_printf (log, "open%u ", index);
}

static void
note_beat (RpsReveal *reveal, guint beat, GString *log)
{
  g_string_append_printf (log, "%u ", beat);
}

static void
test_picks_may_come_late_early_and_twice (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (RpsMatch) match = play (RPS_MODE_ROUNDS, 2, "");
  g_autoptr (TestSeat) own = g_object_new (TEST_TYPE_SEAT, NULL);
  RpsSeat *seat = RPS_SEAT (own);
  RpsGame *game = rps_game_new (match, rps_turns_add_seat (f.turns, 0), seat);

  /* Late: the round waits for it, however long. */
  fixture_throw (&f, "R    ");
  g_assert_false (rps_game_awaits (game, RPS_SIDE_FIRST));
  g_assert_true (rps_game_awaits (game, RPS_SIDE_SECOND));
  rps_seat_pick (seat, 1, RPS_THROW_SCISSORS); /* for a round that has not begun */
  rps_seat_pick (seat, 0, RPS_THROW_PAPER);
  assert_rounds (match, "open RP");

  /* Twice: neither a repeat nor a second thought counts. */
  rps_seat_pick (seat, 0, RPS_THROW_PAPER);
  g_assert_true (rps_game_awaits (game, RPS_SIDE_SECOND));

  /* Early: before the first player. */
  rps_seat_pick (seat, 1, RPS_THROW_ROCK);
  rps_seat_pick (seat, 1, RPS_THROW_SCISSORS);
  fixture_throw (&f, "P");
  rps_seat_pick (seat, 2, RPS_THROW_ROCK); /* after the end */

  assert_rounds (match, "draw RP PR");
  g_assert_cmpstr (own->heard, ==, "ask 0, P against R, ask 1, R against P, over");
  g_assert_finalize_object (game);
}

static void
test_a_seat_that_is_replaced_is_dismissed (void)
{
  g_autoptr (RpsMatch) match = play (RPS_MODE_ROUNDS, 2, "");
  g_autoptr (RpsSeat) rival = idle_seat_new ();
  g_autoptr (TestSeat) before = g_object_new (TEST_TYPE_SEAT, NULL);
  g_autoptr (TestSeat) after = g_object_new (TEST_TYPE_SEAT, NULL);
  g_autoptr (RpsGame) game = rps_game_new (match, rival, RPS_SEAT (before));

  rps_game_set_seat (game, RPS_SIDE_SECOND, RPS_SEAT (after));

  g_assert_cmpstr (before->heard, ==, "ask 0, over");
  g_assert_cmpstr (after->heard, ==, "ask 0, ");
}

static void
test_rounds_that_come_during_a_shake_are_all_shown (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (RpsMatch) match = play (RPS_MODE_ROUNDS, 3, "");
  g_autoptr (RpsSeat) first = g_object_new (TEST_TYPE_SEAT, NULL);
  g_autoptr (RpsSeat) second = g_object_new (TEST_TYPE_SEAT, NULL);
  g_autoptr (RpsGame) game = rps_game_new (match, first, second);
  g_autoptr (GString) log = g_string_new (NULL);

  g_object_set (f.reveal, "animated", TRUE, NULL);
  rps_reveal_set_game (f.reveal, game);
  g_signal_connect (f.reveal, "beat", G_CALLBACK (note_beat), log);
  g_signal_connect (f.reveal, "opened", G_CALLBACK (note_opening), log);
  for (guint round = 0; round < 3; round++)
    {
      rps_seat_pick (first, round, RPS_THROW_PAPER);
      rps_seat_pick (second, round, RPS_THROW_ROCK);
      fake_clock_advance (100);
    }

  g_assert_cmpint (rps_game_get_phase (game), ==, RPS_PHASE_ENDED);
  g_assert_cmpuint (rps_reveal_get_moment (f.reveal)->n_rounds, ==, 0);
  g_assert_false (rps_reveal_is_at_result (f.reveal));

  fake_clock_advance (2000);
  g_assert_cmpstr (log->str, ==, "1 2 3 open0 1 2 3 open1 1 2 3 open2 ");
  g_assert_true (rps_reveal_is_at_result (f.reveal));
  g_assert_false (rps_reveal_is_settled (f.reveal));
  fake_clock_advance (700);
  g_assert_true (rps_reveal_is_settled (f.reveal));
}

static void
test_it_notifies_of_each_round_and_the_end (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GString) log = g_string_new (NULL);

  fixture_start (&f, RPS_MODE_DECIDER, 0, "rock");
  g_signal_connect (fixture_get_game (&f), "notify::n-rounds", G_CALLBACK (note), log);
  g_signal_connect (fixture_get_game (&f), "notify::phase", G_CALLBACK (note), log);
  fixture_throw (&f, "RPP");
  rps_game_finish (fixture_get_game (&f));
  rps_game_keep_playing (fixture_get_game (&f));

  g_assert_cmpstr (log->str, ==, "n-rounds phase n-rounds ");
  assert_shelf (f.path, "Ann-@rock first RR PR");
}

static void
test_finishing_discards_a_hidden_pick (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsGame *game;
  RpsPhase phase;

  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, NULL);
  game = fixture_get_game (&f);
  fixture_throw (&f, "R");
  g_assert_false (rps_game_awaits (game, RPS_SIDE_FIRST));
  g_assert_true (rps_game_awaits (game, RPS_SIDE_SECOND));
  g_assert_true (rps_game_can_finish (game));

  rps_game_finish (game);
  g_object_get (game, "phase", &phase, NULL);
  g_assert_cmpint (phase, ==, RPS_PHASE_FINISHED);
  g_assert_false (rps_game_awaits (game, RPS_SIDE_SECOND));

  rps_game_keep_playing (game);
  fixture_throw (&f, "P>S");
  assert_rounds (fixture_get_match (&f), "open PS");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/picks-may-come-late-early-and-twice",
                   test_picks_may_come_late_early_and_twice);
  g_test_add_func ("/game/a-seat-that-is-replaced-is-dismissed",
                   test_a_seat_that_is_replaced_is_dismissed);
  g_test_add_func ("/game/rounds-that-come-during-a-shake-are-all-shown",
                   test_rounds_that_come_during_a_shake_are_all_shown);
  g_test_add_func ("/game/it-notifies-of-each-round-and-the-end",
                   test_it_notifies_of_each_round_and_the_end);
  g_test_add_func ("/game/finishing-discards-a-hidden-pick", test_finishing_discards_a_hidden_pick);

  return g_test_run ();
}
