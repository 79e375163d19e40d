/* How a table asks for picks, and when it shows what came of them. */

#include "fixture.h"

static void
note_property (GObject *object, GParamSpec *spec, GString *log)
{
  g_string_append_printf (log, "%s ", spec->name);
}

static void
note_opening (RpsMatchTable *table, RpsStep step, GString *log)
{
  if (step & RPS_STEP_ROUND)
    g_string_append_printf (log, "open%u ", rps_match_table_get_moment (table)->n_rounds - 1);
}

static void
note_beat (RpsPacer *pacer, guint beat, GString *log)
{
  g_string_append_printf (log, "%u ", beat);
}

static void
assert_awaited (RpsTable *table, const char *seats)
{
  g_autoptr (GVariant) awaited = NULL;

  g_object_get (table, "awaited", &awaited, NULL);
  assert_takes (g_variant_print (awaited, FALSE), seats);
}

static void
test_picks_may_come_late_early_and_twice (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsTable *table;

  fixture_start (&f, RPS_MODE_ROUNDS, 2, NULL);
  table = fixture_get_table (&f);
  assert_awaited (table, "[0, 1]");

  /* Late: the round waits for it, however long. */
  fixture_throw (&f, "R ");
  assert_awaited (table, "[1]");
  rps_table_pick (table, RPS_SIDE_SECOND, RPS_THROW_PAPER);
  rps_table_pick (table, RPS_SIDE_SECOND, RPS_THROW_SCISSORS); /* for a round that has not begun */
  fixture_settle (&f);
  fake_clock_advance (1000);
  assert_rounds (fixture_get_match (&f), "open RP");
  assert_awaited (table, "[0, 1]");

  /* Early, before the first player, and twice: a second thought does not count. */
  rps_table_pick (table, RPS_SIDE_SECOND, RPS_THROW_ROCK);
  rps_table_pick (table, RPS_SIDE_SECOND, RPS_THROW_SCISSORS);
  assert_awaited (table, "[0]");
  fixture_throw (&f, "P");

  rps_table_pick (table, RPS_SIDE_SECOND, RPS_THROW_ROCK); /* after the end */
  assert_rounds (fixture_get_match (&f), "draw RP PR");
  assert_awaited (table, "[]");
  g_assert_cmpuint (rps_table_count (table).n_picks, ==, 0);
}

static void
test_a_seat_that_changes_hands_is_asked_afresh (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsGuest *bob = fixture_join (&f, "Bob");
  const RpsSeat *seat;
  guint turn;

  rps_party_vouch (f.party);
  fixture_start (&f, RPS_MODE_ROUNDS, 2, NULL);
  seat = rps_table_get_seat (fixture_get_table (&f), RPS_SIDE_SECOND);
  turn = seat->turn;
  g_assert_cmpuint (turn, >, 0);

  rps_lobby_move_here (f.lobby, bob);
  g_assert_cmpuint (seat->turn, ==, 0);
  g_assert_true (seat->is_awaited);

  rps_party_agree_to (f.party, fixture_join (&f, "Bob"), NULL);
  g_assert_cmpuint (seat->turn, >, turn);
}

/* Someone alone can throw again before the disk has the last round. */
static void
test_rounds_that_come_during_a_shake_are_all_shown (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GString) log = g_string_new (NULL);
  RpsTable *table;

  rps_pacer_set_animated (f.all->pacer, TRUE);
  fixture_start (&f, RPS_MODE_ROUNDS, 3, "rock");
  table = fixture_get_table (&f);
  g_signal_connect (f.all->pacer, "beat", G_CALLBACK (note_beat), log);
  g_signal_connect (table, "stepped", G_CALLBACK (note_opening), log);

  for (guint round = 0; round < 3; round++)
    {
      rps_table_pick (table, RPS_SIDE_FIRST, RPS_THROW_PAPER);
      fake_clock_advance (100);
    }
  g_assert_true (rps_match_is_over (fixture_get_match (&f)));
  g_assert_cmpuint (rps_match_table_get_moment (fixture_get_game (&f))->n_rounds, ==, 0);
  g_assert_false (rps_table_is_over (table));

  fake_clock_advance (1200);
  g_assert_cmpstr (log->str, ==, "1 2 3 open0 1 2 3 open1 1 2 3 open2 ");
  g_assert_true (rps_table_is_over (table));
  g_assert_cmpint (rps_table_get_phase (table), ==, RPS_PHASE_SHOWING);
  fake_clock_advance (700);
  g_assert_cmpint (rps_table_get_phase (table), ==, RPS_PHASE_ENDED);
}

static void
test_a_property_notifies_only_when_it_changes (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GString) log = g_string_new (NULL);

  fixture_start (&f, RPS_MODE_DECIDER, 0, "rock");
  g_signal_connect (fixture_get_game (&f), "notify::phase", G_CALLBACK (note_property), log);
  g_signal_connect (fixture_get_game (&f), "notify::over", G_CALLBACK (note_property), log);
  fixture_throw (&f, "R");
  g_assert_cmpstr (log->str, ==, "phase phase ");

  g_signal_handlers_disconnect_by_data (fixture_get_game (&f), log);
  g_signal_connect (fixture_get_game (&f), "notify::over", G_CALLBACK (note_property),
                    g_string_truncate (log, 0));
  fixture_throw (&f, "PP");
  rps_match_table_finish (fixture_get_game (&f));
  rps_match_table_keep_playing (fixture_get_game (&f));
  fixture_edit (&f, RPS_EDIT_RENAME, "Ann", "Anna");
  g_assert_cmpstr (log->str, ==, "over ");
  assert_shelf (f.path, "Anna-@rock first RR PR");
}

static void
test_finishing_discards_a_hidden_pick (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsMatchTable *match;
  gboolean is_over;

  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, NULL);
  match = fixture_get_game (&f);
  fixture_throw (&f, "R");
  assert_awaited (RPS_TABLE (match), "[1]");
  g_assert_true (rps_match_table_allows_finish (match));

  rps_match_table_finish (match);
  g_object_get (match, "over", &is_over, NULL);
  g_assert_true (is_over);
  g_assert_true (rps_match_table_can_keep_playing (match));
  assert_awaited (RPS_TABLE (match), "[]");

  rps_match_table_keep_playing (match);
  fixture_throw (&f, "P>S");
  assert_rounds (fixture_get_match (&f), "open PS");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/table/picks-may-come-late-early-and-twice",
                   test_picks_may_come_late_early_and_twice);
  g_test_add_func ("/table/a-seat-that-changes-hands-is-asked-afresh",
                   test_a_seat_that_changes_hands_is_asked_afresh);
  g_test_add_func ("/table/rounds-that-come-during-a-shake-are-all-shown",
                   test_rounds_that_come_during_a_shake_are_all_shown);
  g_test_add_func ("/table/a-property-notifies-only-when-it-changes",
                   test_a_property_notifies_only_when_it_changes);
  g_test_add_func ("/table/finishing-discards-a-hidden-pick",
                   test_finishing_discards_a_hidden_pick);

  return g_test_run ();
}
