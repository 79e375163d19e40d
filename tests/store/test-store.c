#include "shelf.h"
#include "store/people.h"
#include "store/sql.h"
#include "store/tournaments.h"

static void
test_a_match_is_saved_as_it_grows (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsStore) store = shelf_open (path);
  g_autoptr (RpsMatch) match = play (RPS_MODE_BEST_OF, 3, "P");
  g_autoptr (RpsEntry) entry = rps_entry_new (match, STARTED);

  g_assert_true (rps_entry_save (entry, store, NULL));
  assert_shelf (path, "");

  play_more (match, "R S");
  g_assert_true (rps_entry_save (entry, store, NULL));
  assert_shelf (path, "Ann-Bob open PR");

  rps_match_finish (match);
  g_assert_true (rps_entry_save (entry, store, NULL));
  assert_shelf (path, "Ann-Bob early PR");

  rps_match_keep_playing (match);
  play_more (match, "SP");
  g_assert_true (rps_entry_save (entry, store, NULL));
  assert_shelf (path, "Ann-Bob first PR SP");
}

static void
test_a_long_match_spans_rows (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsStore) store = shelf_open (path);
  g_autoptr (RpsMatch) match = play (RPS_MODE_FREE_PLAY, 0, "");
  g_autoptr (RpsEntry) entry = rps_entry_new (match, STARTED);
  g_autoptr (GString) expected = g_string_new ("Ann-Bob open");

  for (guint i = 1; i <= 450; i++)
    {
      const char *round = i % 7 == 0 ? " SP" : " RP";

      play_more (match, round);
      g_string_append (expected, round);
      if (i <= 120 || i == 450)
        g_assert_true (rps_entry_save (entry, store, NULL));
    }

  assert_shelf (path, expected->str);
}

static void
test_people_are_known_by_folded_name (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsStore) store = shelf_open (path);
  RpsSetup setup = setup_for (RPS_MODE_DECIDER, 0, NULL);
  g_autoptr (GArray) people = NULL;
  RpsTally standing;

  shelf_add (path, RPS_MODE_DECIDER, "ann", "Bob", "PR");
  shelf_add (path, RPS_MODE_DECIDER, "BOB", "ANN", "RP");
  shelf_add (path, RPS_MODE_DECIDER, "Ann", "random", "RP");
  shelf_add (path, RPS_MODE_DECIDER, "Ann", "@random", "PR");
  shelf_add (path, RPS_MODE_DECIDER, "x'); DROP TABLE rounds; --", "@rock", "RR");
  people = rps_people_list (store, NULL);

  g_assert_cmpuint (people->len, ==, 4);
  g_assert_cmpstr (g_array_index (people, RpsPlayer, 1).name, ==, "Ann");
  g_assert_true (rps_people_get_standing (store, &setup, &standing, NULL));
  assert_tally (standing, 2, 0, 0);

  setup = setup_for (RPS_MODE_DECIDER, 0, "random");
  g_assert_true (rps_people_get_standing (store, &setup, &standing, NULL));
  assert_tally (standing, 1, 0, 0);
}

static void
test_forgetting_can_be_undone_until_it_is_erased (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsStore) store = shelf_open (path);
  RpsPlayer bob = rps_player_person ("bobbity", RPS_SIDE_FIRST);

  shelf_add (path, RPS_MODE_DECIDER, "Ann", "Bobbity", "PR");
  shelf_add (path, RPS_MODE_DECIDER, "Ann", "@rock", "SR");

  g_assert_true (rps_people_forget (store, NULL, NULL));
  assert_shelf (path, "");
  g_assert_true (rps_people_bring_back (store, NULL));
  assert_shelf (path, "Ann-Bobbity first PR; Ann-@rock second SR");

  g_assert_true (rps_people_forget (store, &bob, NULL));
  g_assert_true (rps_people_erase_forgotten (store, NULL));
  g_assert_true (rps_people_bring_back (store, NULL));
  assert_shelf (path, "Ann-@rock second SR");

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (GBytes) bytes = shelf_read (path, i == 0 ? "" : "-wal");
      g_autofree char *text =
          g_utf8_make_valid (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

      g_assert_null (strstr (text, "obbity"));
    }
}

static void
test_an_invalid_row_is_skipped (void)
{
  static const char *const changes[] = {
    "UPDATE matches SET mode = 'chess' WHERE id = 1",
    "UPDATE matches SET length = -1 WHERE id = 1",
    "UPDATE matches SET throws = 4 WHERE id = 1",
    "UPDATE matches SET seed = 'x' WHERE id = 1",
    "UPDATE matches SET started = 1e300 WHERE id = 1",
    "UPDATE matches SET started = 1 << 60 WHERE id = 1",
    "UPDATE matches SET second = first WHERE id = 1",
    "UPDATE matches SET second = 99 WHERE id = 1",
    "UPDATE matches SET second = NULL, opponent = 'hal' WHERE id = 1",
    "UPDATE matches SET habit = 'smoking' WHERE id = 1",
    "UPDATE matches SET outcome = 'second' WHERE id = 1",
    "UPDATE people SET name = CAST (x'ff' AS TEXT) WHERE id = 2",
    "UPDATE people SET name = printf ('%99s', 'x') WHERE id = 2",
    "UPDATE rounds SET throws = 'PRKR' WHERE match = 1",
    "UPDATE rounds SET throws = x'00' WHERE match = 1",
    "UPDATE rounds SET throws = 'PRPRR' WHERE match = 1",
    "UPDATE rounds SET throws = 'PRPRRR' WHERE match = 1",
    "UPDATE rounds SET number = 2 WHERE match = 1",
    "DELETE FROM rounds WHERE match = 1",
    "INSERT INTO rounds VALUES (1, 3, 'RR')",
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();

      g_test_message ("%s", changes[i]);
      shelf_add (path, RPS_MODE_BEST_OF, "Ann", "Bob", "PR PR");
      shelf_add (path, RPS_MODE_DECIDER, "Ann", "@rock", "SR");
      shelf_run (path, changes[i]);
      assert_shelf (path, "Ann-@rock second SR?");
    }
}

static void
test_version_1_opens_whole (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *sql = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "store/version-1.sql", NULL), &sql, NULL, NULL));
  shelf_run (path, sql);
  shelf_add (path, RPS_MODE_DECIDER, "zoë", "Ann", "PR");

  assert_shelf (
      path,
      "Ann-zoë first PR SS RS; Ann-@habit open RP PP; ليلى-@mind-reader early SR; Ann-@rock draw RR; zoë-Ann first PR");
}

static void
test_version_2_opens_whole (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsStore) store = NULL;
  g_autofree char *sql = NULL;
  RpsTournament tournament;
  RpsSetup final;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "store/version-2.sql", NULL), &sql, NULL, NULL));
  shelf_run (path, sql);
  assert_shelf (path, "Ann-Zoë second LL KP; Zoë-Cy open RR; Ann-@habit early RP");

  store = shelf_open (path);
  g_assert_cmpint (rps_tournaments_load (store, &tournament, NULL), ==, 77);
  final = rps_tournament_get_setup (&tournament);
  g_assert_cmpstr (final.players[RPS_SIDE_FIRST].name, ==, "Zoë");
  g_assert_cmpstr (final.players[RPS_SIDE_SECOND].name, ==, "Cy");
  g_assert_cmpuint (final.n_throws, ==, RPS_MAX_THROWS);
}

static void
test_an_invalid_tournament_is_not_offered (void)
{
  static const char *const changes[] = {
    "",
    "UPDATE tournaments SET mode = 'free-play'",
    "UPDATE tournaments SET throws = 4",
    "UPDATE entrants SET place = place + 4",
    "UPDATE entrants SET person = 1",
    "DELETE FROM entrants WHERE person = 1",
    "UPDATE people SET forgotten = id = 2",
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();
      g_autoptr (RpsStore) store = shelf_open (path);
      RpsTournament saved = { RPS_MODE_BEST_OF, 5, RPS_MAX_THROWS };
      RpsTournament loaded;

      while (saved.roster.len < 3)
        rps_roster_add (&saved.roster, "");
      rps_tournament_draw (&saved, i);
      g_assert_true (rps_tournaments_save (store, &saved, 77, NULL));
      shelf_run (path, changes[i]);

      g_assert_cmpint (rps_tournaments_load (store, &loaded, NULL), ==, i == 0 ? 77 : 0);
      for (guint place = 1; i == 0 && place < 8; place++)
        {
          const RpsPlayer *person = rps_tournament_get_person (&saved, place);

          g_assert_cmpint (loaded.places[place] != RPS_NOBODY, ==, person != NULL);
          g_assert_true (person == NULL ||
                         rps_player_equal (person, rps_tournament_get_person (&loaded, place)));
        }
    }
}

static gboolean
never (gpointer data)
{
  return FALSE;
}

static void
test_a_record_has_only_that_persons_matches (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsStore) store = shelf_open (path);
  RpsPlayer bob = rps_player_person ("bob", RPS_SIDE_FIRST);
  g_autoptr (RpsRecord) record = NULL;
  guint n_invalid = 0;

  shelf_add (path, RPS_MODE_DECIDER, "Ann", "Bob", "RR PR");
  shelf_add (path, RPS_MODE_DECIDER, "Ann", "@rock", "PR");
  shelf_add (path, RPS_MODE_DECIDER, "Bob", "@rock", "PR");
  record = rps_query_record (store, &bob, RPS_N_THROWS, never, NULL, &n_invalid, NULL);

  assert_tally (record->matches, 1, 1, 0);
  assert_tally (record->rounds, 1, 1, 1);
}

static void
test_a_full_disk_is_named_and_changes_nothing (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsStore) store = shelf_open (path);
  g_autoptr (RpsMatch) match = play (RPS_MODE_FREE_PLAY, 0, "");
  g_autoptr (RpsEntry) entry = rps_entry_new (match, STARTED);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < 10000; i++)
    play_more (match, "RP");
  rps_sql_run_script (store, "PRAGMA max_page_count = 1");

  g_assert_false (rps_entry_save (entry, store, &error));
  g_assert_cmpstr (error->message, ==, "The disk is full.");
  assert_shelf (path, "");
}

static void
test_a_file_that_is_not_a_history_is_refused (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *inside = g_build_filename (path, "history.db", NULL);
  g_autoptr (GError) foreign = NULL;
  g_autoptr (GError) blocked = NULL;

  shelf_run (path, "CREATE TABLE recipes (name)");
  g_assert_null (rps_store_open (path, 0, &foreign));
  g_assert_error (foreign, RPS_STORE_ERROR, RPS_STORE_ERROR_DAMAGED);

  g_assert_null (rps_store_open (inside, 0, &blocked));
  g_assert_true (g_str_has_prefix (blocked->message, "The history’s folder cannot be made"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/a-match-is-saved-as-it-grows", test_a_match_is_saved_as_it_grows);
  g_test_add_func ("/store/a-long-match-spans-rows", test_a_long_match_spans_rows);
  g_test_add_func ("/store/people-are-known-by-folded-name", test_people_are_known_by_folded_name);
  g_test_add_func ("/store/forgetting-can-be-undone-until-it-is-erased",
                   test_forgetting_can_be_undone_until_it_is_erased);
  g_test_add_func ("/store/an-invalid-row-is-skipped", test_an_invalid_row_is_skipped);
  g_test_add_func ("/store/version-1-opens-whole", test_version_1_opens_whole);
  g_test_add_func ("/store/version-2-opens-whole", test_version_2_opens_whole);
  g_test_add_func ("/store/an-invalid-tournament-is-not-offered",
                   test_an_invalid_tournament_is_not_offered);
  g_test_add_func ("/store/a-record-has-only-that-persons-matches",
                   test_a_record_has_only_that_persons_matches);
  g_test_add_func ("/store/a-full-disk-is-named-and-changes-nothing",
                   test_a_full_disk_is_named_and_changes_nothing);
  g_test_add_func ("/store/a-file-that-is-not-a-history-is-refused",
                   test_a_file_that_is_not_a_history_is_refused);

  return g_test_run ();
}
