#include "fixture.h"
#include "model/history/lookup.h"

static void
test_no_round_leaves_no_trace (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_play (&f, NULL, "R");
  fixture_play (&f, "mind-reader", "");
  rps_match_table_finish (fixture_get_game (&f));
  fixture_restart (&f);

  g_assert_false (rps_store_exists (f.path));
}

static void
test_a_continued_match_goes_on_as_it_would_have (void)
{
  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    {
      const char *id = rps_opponent_kind_get_id (rps_opponent_kind_at (i));
      g_auto (Fixture) straight = fixture_open ();
      g_auto (Fixture) broken = fixture_open ();
      g_autofree char *expected = NULL;

      fixture_play (&straight, id, "RRPRRP");
      fixture_play (&straight, id, "RPSSPRRPRPSS");
      fixture_play (&broken, id, "RRPRRP");
      fixture_play (&broken, id, "RPSSP");
      fixture_restart (&broken);
      g_assert_true (fixture_resume (&broken));
      fixture_throw (&broken, "RRPRPSS");

      expected = shelf_describe (straight.path);
      assert_shelf (broken.path, expected);
    }
}

static void
test_the_stored_habit_and_rounds_are_facts (void)
{
  g_auto (Fixture) f = fixture_open ();

  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Ann", "@habit", "RS RS RS");
  for (RpsHabit habit = 0; habit < RPS_N_HABITS; habit++)
    {
      g_autofree char *change =
          g_strdup_printf ("UPDATE matches SET habit = '%s'", rps_habit_get_id (habit));

      shelf_run (f.path, change);
      fixture_restart (&f);
      g_assert_true (fixture_resume (&f));
      g_assert_cmpint (fixture_get_opponent (&f)->creature->habit, ==, habit);
      assert_tally (rps_match_get_tally (fixture_get_match (&f)), 3, 0, 0);
    }
}

static void
test_mind_reader_remembers_until_the_player_is_forgotten (void)
{
  g_auto (Fixture) f = fixture_open ();

  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Bob", "Ann", "RS PS SS RS PS SS RS PS");
  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Bob", "@rock", "PR");
  fixture_play (&f, "mind-reader", "S");
  g_assert_cmpuint (fixture_get_opponent (&f)->n_recalled, ==, 8);
  g_assert_cmpint (fixture_get_opponent (&f)->last_reason.move, ==, RPS_THROW_SCISSORS);
  g_assert_cmpuint (fixture_get_opponent (&f)->last_reason.times, ==, 9);

  fixture_edit (&f, RPS_EDIT_FORGET, "ann", NULL);
  g_assert_null (fixture_get_game (&f));
  fixture_play (&f, "mind-reader", "");
  g_assert_cmpuint (fixture_get_opponent (&f)->n_recalled, ==, 0);

  fixture_play (&f, "rock", "P");
  assert_shelf (f.path, "Bob- open RS PS SS RS PS SS RS PS; Bob-@rock open PR; Ann-@rock open PR");
}

static void
keep_reading (gpointer owner, gpointer reading)
{
  g_object_set_data_full (owner, "reading", reading, g_free);
}

static RpsReading
read_first_player (Fixture *f)
{
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);

  rps_look_up (f->history, &rps_lookup_reading,
               (RpsAbout){ .entry = rps_match_table_get_entry (fixture_get_game (f)) }, owner,
               keep_reading);
  fixture_settle (f);

  return *(RpsReading *) g_object_get_data (owner, "reading");
}

static void
test_a_reading_follows_the_person (void)
{
  g_auto (Fixture) f = fixture_open ();

  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Bob", "Ann", "RS PS SS");
  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Ann", "@rock", "PR PR PR PR");
  fixture_play (&f, "mind-reader", "S S S S S ");
  g_assert_cmpuint (read_first_player (&f).lately.out_of, ==, 8);
  g_assert_cmpuint (read_first_player (&f).leaks[0].times, ==, 8);

  fixture_edit (&f, RPS_EDIT_RENAME, "Ann", "Anna");
  g_assert_cmpuint (read_first_player (&f).lately.out_of, ==, 8);

  /* Her match against Bob is now one against herself. */
  fixture_edit (&f, RPS_EDIT_MERGE, "Bob", "Anna");
  g_assert_cmpuint (read_first_player (&f).lately.out_of, ==, 5);
  fixture_undo (&f);
  g_assert_cmpuint (read_first_player (&f).lately.out_of, ==, 8);
}

static void
test_a_reading_has_the_rounds_that_cannot_be_saved (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsStore *lock;

  fixture_play (&f, "mind-reader", "S S ");
  lock = fixture_lock (&f);
  fixture_throw (&f, "S S S S S S ");

  g_assert_cmpuint (read_first_player (&f).leaks[0].times, ==, 8);
  rps_store_close (lock);
}

static void
test_a_continued_match_is_read_after_those_played_meanwhile (void)
{
  g_auto (Fixture) f = fixture_open ();

  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Ann", "@mind-reader", "SR SR");
  shelf_add (f.path, RPS_MODE_BEST_OF, "Ann", "Bob", "SS SR SR");
  g_assert_true (fixture_resume (&f));

  g_assert_cmpuint (fixture_get_opponent (&f)->n_recalled, ==, 5);
  g_assert_cmpuint (read_first_player (&f).lately.out_of, ==, 5);
}

static void
test_a_throw_waits_while_mind_reader_learns (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_play (&f, "mind-reader", "RPS");
  fixture_restart (&f);
  fixture_reload (&f);

  g_assert_true (rps_session_resume (f.session, NULL));
  rps_turns_throw (fixture_get_table (&f), RPS_THROW_ROCK, FALSE);
  g_assert_false (fixture_get_opponent (&f)->is_ready);
  g_assert_cmpuint (rps_match_get_n_rounds (fixture_get_match (&f)), ==, 3);

  fixture_settle (&f);
  g_assert_cmpuint (rps_match_get_n_rounds (fixture_get_match (&f)), ==, 4);
}

static void
test_two_instances_overwrite_nothing (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (RpsStore) store = NULL;
  g_autoptr (RpsEntry) elsewhere = NULL;

  fixture_play (&f, "rock", "P");
  store = shelf_open (f.path);
  elsewhere = rps_query_first (store, (RpsQuery){ RPS_ORDER_UNFINISHED });
  play_more (elsewhere->match, "SR SR");
  shelf_save (f.path, elsewhere, NULL);

  fixture_throw (&f, "RR");
  assert_shelf (f.path, "Ann-@rock open PR SR SR; Ann-@rock open PR RR RR");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/continuing/no-round-leaves-no-trace", test_no_round_leaves_no_trace);
  g_test_add_func ("/continuing/a-continued-match-goes-on-as-it-would-have",
                   test_a_continued_match_goes_on_as_it_would_have);
  g_test_add_func ("/continuing/the-stored-habit-and-rounds-are-facts",
                   test_the_stored_habit_and_rounds_are_facts);
  g_test_add_func ("/continuing/mind-reader-remembers-until-the-player-is-forgotten",
                   test_mind_reader_remembers_until_the_player_is_forgotten);
  g_test_add_func ("/continuing/a-throw-waits-while-mind-reader-learns",
                   test_a_throw_waits_while_mind_reader_learns);
  g_test_add_func ("/continuing/two-instances-overwrite-nothing",
                   test_two_instances_overwrite_nothing);
  g_test_add_func ("/continuing/a-reading-follows-the-person", test_a_reading_follows_the_person);
  g_test_add_func ("/continuing/a-continued-match-is-read-after-those-played-meanwhile",
                   test_a_continued_match_is_read_after_those_played_meanwhile);
  g_test_add_func ("/continuing/a-reading-has-the-rounds-that-cannot-be-saved",
                   test_a_reading_has_the_rounds_that_cannot_be_saved);

  return g_test_run ();
}
