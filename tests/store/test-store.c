#include <glib/gstdio.h>
#include <unistd.h>

#include "shelf.h"
#include "store/batch.h"
#include "store/sql.h"
#include "store/transfer/salvage.h"

static void
test_a_match_is_saved_as_it_grows (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsEntry) entry = shelf_entry_new (RPS_MODE_BEST_OF, "Ann", "Bob", "PR S");

  shelf_save (path, entry, NULL);
  assert_shelf (path, "Ann-Bob open PR");

  rps_match_finish (entry->match);
  shelf_save (path, entry, NULL);
  assert_shelf (path, "Ann-Bob early PR");

  rps_match_keep_playing (entry->match);
  play_more (entry->match, "SP");
  shelf_save (path, entry, NULL);
  assert_shelf (path, "Ann-Bob first PR SP");
  g_assert_cmpuint (shelf_count_files (path), ==, 1);
}

static void
test_the_longest_match_is_saved_whole (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsEntry) entry = shelf_entry_new (RPS_MODE_FREE_PLAY, "Ann", "Bob", "SP");
  g_autoptr (GString) expected = g_string_new ("Ann-Bob second SP");

  shelf_save (path, entry, NULL);
  for (guint i = 1; i < RPS_MATCH_MAX_ROUNDS; i++)
    {
      play_more (entry->match, i % 7 == 0 ? "SP" : "RP");
      g_string_append (expected, i % 7 == 0 ? " SP" : " RP");
    }

  shelf_save (path, entry, NULL);
  assert_shelf (path, expected->str);
}

static void
test_a_match_continued_twice_keeps_both_sets_of_rounds (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsEntry) one = shelf_entry_new (RPS_MODE_FREE_PLAY, "Ann", "@rock", "PR");
  g_autoptr (RpsEntry) two = rps_entry_copy (one);

  play_more (one->match, "SR SR");
  shelf_save (path, one, NULL);
  play_more (two->match, "SR");
  shelf_save (path, two, NULL);
  assert_shelf (path, "Ann-@rock open PR SR SR");

  play_more (two->match, "RR");
  shelf_save (path, two, NULL);
  play_more (one->match, "PR");
  shelf_save (path, one, NULL);
  play_more (two->match, "RR");
  shelf_save (path, two, NULL);
  assert_shelf (path, "Ann-@rock open PR SR SR PR; Ann-@rock open PR SR RR RR");
}

static void
assert_standing (const char *path, const char *rival, guint wins)
{
  g_autoptr (RpsStore) store = shelf_open (path);
  g_autoptr (RpsEntry) entry = shelf_entry_new (RPS_MODE_DECIDER, "Ann", rival, "");

  assert_tally (rps_query_standing (store, entry), wins, 0, 0);
}

static void
test_people_are_known_by_folded_name (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_add (path, RPS_MODE_DECIDER, "ann", "Bob", "PR");
  shelf_add (path, RPS_MODE_DECIDER, "BOB", "ANN", "RP");
  shelf_add (path, RPS_MODE_DECIDER, "Ann", "random", "RP");
  shelf_add (path, RPS_MODE_DECIDER, "Ann", "@random", "PR");
  shelf_add (path, RPS_MODE_DECIDER, "x'); DROP TABLE matches; --", "@rock", "RR");

  assert_people (path, "Ann 3-1, BOB 0-2, random 1-0, x'); DROP TABLE matches; -- 0-0");
  assert_standing (path, "Bob", 2);
  assert_standing (path, "@random", 1);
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
    "UPDATE matches SET first = NULL, second = NULL WHERE id = 1",
    "UPDATE matches SET second = 99 WHERE id = 1",
    "UPDATE matches SET second = NULL, opponent = 'hal' WHERE id = 1",
    "UPDATE matches SET habit = 'smoking' WHERE id = 1",
    "UPDATE matches SET outcome = 'second' WHERE id = 1",
    "UPDATE people SET name = CAST (x'ff' AS TEXT) WHERE id = 2",
    "UPDATE people SET name = printf ('%99s', 'x') WHERE id = 2",
    "UPDATE matches SET rounds = 'PRKR' WHERE id = 1",
    "UPDATE matches SET rounds = x'00' WHERE id = 1",
    "UPDATE matches SET rounds = 'PRPRR' WHERE id = 1",
    "UPDATE matches SET rounds = 'PRPRRR' WHERE id = 1",
    "UPDATE matches SET rounds = '' WHERE id = 1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();

      g_autofree char *people = NULL;

      g_test_message ("%s", changes[i]);
      shelf_add (path, RPS_MODE_BEST_OF, "Ann", "Bob", "PR PR");
      shelf_add (path, RPS_MODE_DECIDER, "Ann", "@rock", "SR");
      shelf_run (path, changes[i]);
      assert_shelf (path, "Ann-@rock second SR?");
      assert_standing (path, "Bob", 0);
      people = shelf_describe_people (path);
      g_assert_true (g_str_has_prefix (people, "Ann 0-1"));
    }
}

static void
test_a_dump_or_a_dropped_index_is_the_same_history (void)
{
  /* The first is all that a dump loses. */
  static const char *const changes[] = { "PRAGMA user_version = 0; PRAGMA application_id = 0",
                                         "DROP INDEX matches_to_continue",
                                         "DROP INDEX matches_by_uid; DROP TABLE erased",
                                         "PRAGMA journal_mode = WAL" };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();
      g_autoptr (RpsStore) store = NULL;

      shelf_add (path, RPS_MODE_DECIDER, "Ann", "Bob", "RR");
      shelf_run (path, changes[i]);
      assert_shelf (path, "Ann-Bob open RR");

      store = shelf_open (path);
      g_assert_cmpint (
          rps_sql_run (store, "SELECT count(*) FROM sqlite_schema WHERE name GLOB 'matches_*'", ""),
          ==, 5);
      g_assert_cmpint (rps_sql_run (store, "PRAGMA user_version", ""), ==, 4);
      g_assert_cmpuint (shelf_count_files (path), ==, 1);
    }
}

static void
test_an_invalid_tournament_is_not_offered (void)
{
  static const char *const changes[] = {
    "",
    "UPDATE tournaments SET mode = 'free-play'",
    "UPDATE tournaments SET system = 'swiss'",
    "UPDATE tournaments SET throws = 4",
    "UPDATE entrants SET place = place + 4",
    "UPDATE entrants SET person = NULL",
    "UPDATE entrants SET moves = -1",
    "DELETE FROM entrants WHERE person = 1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();
      g_autoptr (RpsStore) store = shelf_open (path);
      RpsTournament saved = { RPS_MODE_BEST_OF, 5, RPS_MAX_THROWS, .tag = 77 };
      RpsTournament loaded;

      while (saved.roster.len < 3)
        rps_roster_add (&saved.roster, "");
      rps_tournament_cast_lots (&saved, i);
      shelf_save (path, NULL, &saved);
      shelf_run (path, changes[i]);

      g_assert_cmpint (rps_tournaments_load (store, 0, &loaded), ==, i == 0);
      for (guint entrant = 0; i == 0 && entrant < 3; entrant++)
        {
          g_assert_cmpuint (loaded.entrants[entrant].place, ==, saved.entrants[entrant].place);
          g_assert_cmpstr (loaded.roster.people[entrant].name, ==,
                           saved.roster.people[entrant].name);
        }
    }
}

static void
test_a_tournament_that_was_never_played_leaves_nobody_behind (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_add_tournament (path, 1, "Anm Bob Cy");
  assert_people (path, "Anm 0-0, Bob 0-0, Cy 0-0");

  shelf_add_tournament (path, 2, "Ann Bob Cy");
  assert_people (path, "Ann 0-0, Bob 0-0, Cy 0-0");
  g_assert_false (shelf_mentions (path, "Anm"));
}

static void
test_every_tournament_gives_a_title (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  for (gint64 tag = 1; tag <= 3; tag++)
    {
      shelf_add_tournament (path, tag, "Ann Bob Cy");
      shelf_add_to_tournament (path, tag, "Ann", "Bob");
      if (tag < 3)
        shelf_add_to_tournament (path, tag, "Ann", "Cy");
    }
  assert_people (path, "Ann 5-0**, Bob 0-3, Cy 0-2");

  shelf_run (path, "UPDATE entrants SET moves = 1 WHERE place = 0");
  assert_people (path, "Ann 5-0**, Bob 0-3, Cy 0-2*");
}

static void
test_a_record_has_only_that_persons_matches (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsStore) store = shelf_open (path);
  RpsPlayer bob = rps_player_person ("bob", RPS_SIDE_FIRST);
  g_autoptr (RpsRecord) record = NULL;

  shelf_add (path, RPS_MODE_DECIDER, "Ann", "Bob", "RR PR");
  shelf_add (path, RPS_MODE_DECIDER, "Ann", "@rock", "PR");
  shelf_add (path, RPS_MODE_DECIDER, "Bob", "@rock", "PR");

  record = rps_query_record (store, &bob, RPS_N_THROWS);
  assert_tally (record->matches, 1, 1, 0);
  assert_tally (record->rounds, 1, 1, 1);
}

static void
test_a_full_disk_is_named_and_changes_nothing (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsStore) store = shelf_open (path);
  g_autoptr (RpsBatch) batch = rps_batch_new ();
  RpsEntry *entry = shelf_entry_new (RPS_MODE_FREE_PLAY, "Ann", "Bob", "");
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < 10000; i++)
    play_more (entry->match, "RP");
  g_ptr_array_add (batch->entries, entry);

  rps_sql_run_script (store, "PRAGMA max_page_count = 1");
  rps_batch_write (batch, store);
  g_assert_false (rps_store_check (store, &error));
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
  g_assert_error (foreign, RPS_STORE_ERROR, RPS_STORE_ERROR_FOREIGN);

  g_assert_null (rps_store_open (inside, 0, &blocked));
  g_assert_true (g_str_has_prefix (blocked->message, "The history’s folder cannot be made"));
}

static guint
count_matches (const char *path)
{
  g_autofree char *described = shelf_describe (path);
  g_auto (GStrv) matches = g_strsplit (described, ";", -1);

  g_assert_null (strchr (described, '?'));

  return g_strv_length (matches);
}

static guint
salvage (const char *path)
{
  g_autoptr (GBytes) before = shelf_read (path, "");
  g_autoptr (GError) error = NULL;
  guint n_kept;
  g_autofree char *aside = rps_salvage_run (path, &n_kept, &error);
  g_autoptr (GBytes) after = NULL;

  g_assert_no_error (error);
  after = shelf_read (aside, "");
  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpuint (count_matches (path), ==, n_kept);

  return n_kept;
}

static void
test_what_is_left_of_a_cut_file_is_kept (void)
{
  for (guint n_bytes = 4096; n_bytes < 100000; n_bytes *= 3)
    {
      g_autoptr (HistoryPath) path = new_history_path ();
      g_autoptr (GError) error = NULL;
      GStatBuf info;

      shelf_add_many (path, 3000);
      g_assert_no_errno (g_stat (path, &info));
      g_assert_no_errno (truncate (path, info.st_size - n_bytes));

      g_assert_null (rps_store_open (path, 0, &error));
      g_assert_error (error, RPS_STORE_ERROR, RPS_STORE_ERROR_DAMAGED);
      /* A match takes over 50 bytes. */
      g_assert_cmpuint (salvage (path), >=, 3000 - n_bytes / 50);
    }
}

static void
spoil_page (const char *path, const char *text)
{
  g_autoptr (GBytes) bytes = shelf_read (path, "");
  g_autofree char *data = g_memdup2 (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  gsize at = 0;

  while (strncmp (data + at, text, strlen (text)) != 0)
    at++;
  memset (data + at - at % 4096, 0xFF, 4096);
  g_assert_true (g_file_set_contents (path, data, g_bytes_get_size (bytes), NULL));
}

static void
test_the_matches_after_a_bad_page_are_kept (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  guint n_kept;

  shelf_add_many (path, 1000);
  spoil_page (path, "RRSSPR");
  n_kept = salvage (path);

  g_assert_cmpuint (n_kept, <, 1000);
  g_assert_cmpuint (n_kept, >=, 1000 - 4096 / 50);
}

static void
test_people_whose_names_are_lost_keep_their_matches (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_add (path, RPS_MODE_DECIDER, "Ann", "Bobbity", "PR");
  spoil_page (path, "Bobbity");
  salvage (path);

  assert_shelf (path, "Player #1-Player #2 first PR");
}

static void
test_nobody_inherits_the_matches_of_a_dropped_table (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_add (path, RPS_MODE_DECIDER, "Ann", "@rock", "PR");
  shelf_run (path, "DROP TABLE people");
  shelf_add (path, RPS_MODE_DECIDER, "Bob", "@rock", "SR");

  assert_people (path, "Bob 0-1, Player #1 1-0");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/a-match-is-saved-as-it-grows", test_a_match_is_saved_as_it_grows);
  g_test_add_func ("/store/the-longest-match-is-saved-whole",
                   test_the_longest_match_is_saved_whole);
  g_test_add_func ("/store/a-match-continued-twice-keeps-both-sets-of-rounds",
                   test_a_match_continued_twice_keeps_both_sets_of_rounds);
  g_test_add_func ("/store/people-are-known-by-folded-name", test_people_are_known_by_folded_name);
  g_test_add_func ("/store/an-invalid-row-is-skipped", test_an_invalid_row_is_skipped);
  g_test_add_func ("/store/a-dump-or-a-dropped-index-is-the-same-history",
                   test_a_dump_or_a_dropped_index_is_the_same_history);
  g_test_add_func ("/store/an-invalid-tournament-is-not-offered",
                   test_an_invalid_tournament_is_not_offered);
  g_test_add_func ("/store/a-tournament-that-was-never-played-leaves-nobody-behind",
                   test_a_tournament_that_was_never_played_leaves_nobody_behind);
  g_test_add_func ("/store/every-tournament-gives-a-title", test_every_tournament_gives_a_title);
  g_test_add_func ("/store/a-record-has-only-that-persons-matches",
                   test_a_record_has_only_that_persons_matches);
  g_test_add_func ("/store/a-full-disk-is-named-and-changes-nothing",
                   test_a_full_disk_is_named_and_changes_nothing);
  g_test_add_func ("/store/a-file-that-is-not-a-history-is-refused",
                   test_a_file_that_is_not_a_history_is_refused);
  g_test_add_func ("/store/what-is-left-of-a-cut-file-is-kept",
                   test_what_is_left_of_a_cut_file_is_kept);
  g_test_add_func ("/store/the-matches-after-a-bad-page-are-kept",
                   test_the_matches_after_a_bad_page_are_kept);
  g_test_add_func ("/store/people-whose-names-are-lost-keep-their-matches",
                   test_people_whose_names_are_lost_keep_their_matches);
  g_test_add_func ("/store/nobody-inherits-the-matches-of-a-dropped-table",
                   test_nobody_inherits_the_matches_of_a_dropped_table);

  return g_test_run ();
}
