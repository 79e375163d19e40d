#include <glib/gstdio.h>

#include "shelf.h"
#include "store/sql.h"

#define VERSION_2 "Ann-Zoë second LL KP; Zoë-Cy open RR; Ann-@habit early RP"

#define ADD_MATCH(id, first, second)                                                               \
  "INSERT INTO matches VALUES (" #id ", 1798158000, 'decider', 0, 3, 0, " #first ", " #second      \
  ", NULL, NULL, 'first', 1, NULL); INSERT INTO rounds VALUES (" #id ", 1, 'PR');"

static void
test_version_1_opens_whole (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_make_old (path, 1, "");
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
  g_autoptr (RpsEntry) entry = NULL;
  RpsTournament tournament;
  RpsSetup final;

  shelf_make_old (path, 2, "");
  assert_shelf (path, VERSION_2);

  store = shelf_open (path);
  g_assert_true (rps_tournaments_load (store, 0, &tournament));
  final = rps_tournament_get_setup (&tournament);
  g_assert_cmpint (tournament.tag, ==, 77);
  g_assert_cmpstr (final.players[RPS_SIDE_FIRST].name, ==, "Zoë");
  g_assert_cmpstr (final.players[RPS_SIDE_SECOND].name, ==, "Cy");
  g_assert_cmpuint (final.n_throws, ==, RPS_MAX_THROWS);

  entry = rps_query_first (store, (RpsQuery){ .id = 3 });
  g_assert_cmpint (entry->started, ==, 1798157000);
  g_assert_cmpint (entry->habit, ==, RPS_HABIT_COPYCAT);
  g_assert_cmpuint (rps_match_get_setup (entry->match)->seed, ==, 9);
}

#define VERSION_3 "Ann 3-3*, Bob 1-3, Cy 5-2***, Di 2-3*, Ed 1-0"

/* The champions are those that release 2.0 shows. */
static void
assert_is_version_3 (const char *path)
{
  static const char *const endings[] = { "1 Cy, 2 Ann, 2 Bob, 4 Di", "1 Cy, 2 Di, 3 Ann, 3 Bob",
                                         "1 Ann, 2 , 3 Bob, 4 ",     "1 Cy, 2 Cy, 3 Ann, 3 Bob",
                                         "1 Di, 2 Ann, 3 Cy, 4 Bob", "Ann-Bob" };
  g_autoptr (RpsStore) store = shelf_open (path);
  g_autofree char *matches = shelf_describe (path);
  RpsTournament tournament;

  assert_people (path, VERSION_3);
  g_assert_true (
      g_str_has_suffix (matches, "; Ed-Di first PR; Ann-Bob open RR; Ann-@habit early RP"));
  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_assert_true (rps_tournaments_load (store, i + 1, &tournament));
      assert_tournament (&tournament, endings[i]);
    }
}

static void
test_version_3_opens_and_imports_whole (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) backup = new_history_path ();
  g_autoptr (HistoryPath) fresh = new_history_path ();

  shelf_make_old (path, 3, "");
  shelf_make_old (backup, 3, "PRAGMA user_version = 0; PRAGMA application_id = 0");
  assert_is_version_3 (path);

  shelf_import (fresh, backup, NULL);
  assert_is_version_3 (fresh);
  g_assert_false (rps_import_has_changes ((RpsImport[]){ shelf_import (path, backup, NULL) }));
}

static void
test_copies_that_are_migrated_apart_know_each_others_people (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_make_old (path, 3, "");
  shelf_make_old (other, 3, "");
  shelf_change (other, RPS_EDIT_RENAME, "Ed", "Eddy");
  shelf_add (path, RPS_MODE_DECIDER, "Ed", "@rock", "PR");

  shelf_import (path, other, NULL);
  assert_people (path, "Ann 3-3*, Bob 1-3, Cy 5-2***, Di 2-3*, Eddy 2-0");
}

static void
test_an_older_backup_undoes_nothing_that_was_done_in_version_3 (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) backup = new_history_path ();
  g_autofree char *people = NULL;

  shelf_make_old (backup, 3, "");
  shelf_make_old (
      path, 3,
      "UPDATE people SET folded = 'al', name = 'Al', renamed = 1 WHERE id = 1;"
      "INSERT INTO erased SELECT uid FROM matches WHERE id = 5; DELETE FROM matches WHERE id = 5;"
      "UPDATE entrants SET withdrawn = 0 WHERE tournament = 2;"
      "UPDATE matches SET first = NULL WHERE first = 5; DELETE FROM people WHERE id = 5;"
      "UPDATE entrants SET person = NULL, withdrawn = 1 WHERE person = 5");
  people = shelf_describe_people (path);

  shelf_import (path, backup, NULL);
  assert_people (path, people);
}

static void
test_an_older_backup_does_not_bring_back_someone_under_an_earlier_name (void)
{
  const char *solo =
      "INSERT INTO people VALUES (7, 'zebedee', 'Zebedee', 0); UPDATE matches SET first = 7 WHERE id = 20;";
  g_autofree char *renamed = g_strconcat (
      solo, "UPDATE people SET folded = 'zed', name = 'Zed', renamed = 1 WHERE id = 7", NULL);
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) backup = new_history_path ();

  shelf_make_old (backup, 3, solo);
  shelf_make_old (path, 3, renamed);
  shelf_change (path, RPS_EDIT_FORGET, "Zed", "");

  shelf_import (path, backup, NULL);
  g_assert_false (shelf_mentions (path, "Zebedee"));
}

/* In the stale copy the tournament has had no match, and Ed has the place that Cy went on to win
 * from. */
static void
test_a_place_in_an_old_tournament_is_for_whoever_played_in_it (void)
{
  for (guint is_stale_here = 0; is_stale_here < 2; is_stale_here++)
    {
      g_autoptr (HistoryPath) played = new_history_path ();
      g_autoptr (HistoryPath) stale = new_history_path ();

      shelf_make_old (played, 3, "");
      shelf_make_old (
          stale, 3,
          "DELETE FROM matches WHERE tournament = 2; INSERT INTO erased VALUES (1), (2), (3);"
          "UPDATE entrants SET withdrawn = 0, person = iif(person = 3, 5, person) WHERE tournament = 2");

      shelf_import (is_stale_here ? stale : played, is_stale_here ? played : stale, NULL);
      assert_people (is_stale_here ? stale : played, VERSION_3);
    }
}

static void
test_an_old_tournament_that_goes_on_has_room_for_its_latecomers (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_make_old (path, 3, "");
  shelf_add_to_tournament (path, 6, "Bob", "Ann");
  assert_stored_tournament (path, "Cy-Ed");
}

static void
test_a_wal_is_taken_in_and_one_file_is_left (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_make_old (path, 2, ADD_MATCH (4, 3, 1));
  g_assert_cmpuint (shelf_count_files (path), ==, 3);

  assert_shelf (path, VERSION_2 "; Cy-Ann first PR");
  g_assert_cmpuint (shelf_count_files (path), ==, 1);
}

/* With a folder in the place of the -shm, SQLite can have no shared memory. */
static void
test_it_needs_no_shared_memory (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *shm = g_strconcat (path, "-shm", NULL);

  shelf_make_old (path, 2, ADD_MATCH (4, 3, 1));
  g_assert_no_errno (g_remove (shm));
  g_assert_no_errno (g_mkdir_with_parents (shm, 0700));

  shelf_add (path, RPS_MODE_DECIDER, "Ann", "@rock", "PR");
  assert_shelf (path, VERSION_2 "; Cy-Ann first PR; Ann-@rock first PR");
}

static void
test_an_old_wal_is_not_replayed_into_a_backup (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_make_old (path, 2, ADD_MATCH (4, 3, 1));
  shelf_add (other, RPS_MODE_DECIDER, "Di", "Ed", "PR");
  shelf_copy (other, path);

  assert_shelf (path, "Di-Ed first PR");
}

static void
test_an_old_dump_opens_whole (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_make_old (path, 2,
                  "PRAGMA user_version = 0; PRAGMA application_id = 0; DROP INDEX open_matches");
  assert_shelf (path, VERSION_2);
}

/* The value is the start of the SHA-256 of the match's facts, halved. Every release must give it.
 */
static void
test_a_match_always_gets_the_same_identity (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsStore) store = NULL;

  shelf_make_old (path, 2, "UPDATE people SET name = 'ANN' WHERE id = 1");
  store = shelf_open (path);

  g_assert_cmpint (rps_sql_run (store, "SELECT uid FROM matches WHERE id = 1", ""), ==,
                   0x7a83b266613d965c);
}

static void
test_people_who_are_now_one_are_merged (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_make_old (
      path, 2,
      "INSERT INTO people VALUES (4, 'o''neil', 'O''Neil', 4, 0), (5, 'o’neil', 'O’Neil', 6, 0), "
      "(6, 'cy\u200B', 'Cy\u200B', 5, 0), (7, '\u1160', '\u3164', 7, 0), (8, 'anm', 'Anm', 0, 0);" ADD_MATCH (
          4, 4, 1) ADD_MATCH (5, 5, 6) ADD_MATCH (6, 4, 5) ADD_MATCH (7, 1, 7));

  assert_shelf (
      path, VERSION_2
      "; O’Neil-Ann first PR; O’Neil-Cy first PR; O’Neil-O’Neil first PR; Ann-Player 2 first PR");
  assert_people (path, "Ann 1-1, Cy 0-1, O’Neil 2-0, Player 2 0-1, Zoë 0-0");
}

static void
test_those_marked_as_forgotten_stay_so (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_make_old (path, 2, "UPDATE people SET forgotten = 1 WHERE name = 'Zoë'");

  assert_shelf (path, "Ann-@habit early RP");
  g_assert_false (shelf_mentions (path, "Zoë"));
}

static void
test_rows_of_rounds_are_joined_unless_there_is_a_gap (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsStore) store = NULL;
  g_autoptr (RpsEntry) entry = NULL;

  shelf_make_old (
      path, 2,
      "UPDATE matches SET mode = 'free-play', outcome = 'open' WHERE id < 3;"
      "UPDATE rounds SET throws = replace(hex(zeroblob(100)), '00', 'RR') WHERE match < 3;"
      "INSERT INTO rounds VALUES (1, 101, 'PS'), (2, 201, 'PS')");
  store = shelf_open (path);

  entry = rps_query_first (store, (RpsQuery){ .id = 1 });
  g_assert_cmpuint (rps_match_get_round (entry->match, 100).throws[RPS_SIDE_SECOND], ==,
                    RPS_THROW_SCISSORS);
  g_assert_null (rps_query_first (store, (RpsQuery){ .id = 2 }));
  g_assert_cmpuint (rps_reader_count_invalid (store), ==, 1);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/migration/version-1-opens-whole", test_version_1_opens_whole);
  g_test_add_func ("/migration/version-2-opens-whole", test_version_2_opens_whole);
  g_test_add_func ("/migration/a-wal-is-taken-in-and-one-file-is-left",
                   test_a_wal_is_taken_in_and_one_file_is_left);
  g_test_add_func ("/migration/it-needs-no-shared-memory", test_it_needs_no_shared_memory);
  g_test_add_func ("/migration/an-old-wal-is-not-replayed-into-a-backup",
                   test_an_old_wal_is_not_replayed_into_a_backup);
  g_test_add_func ("/migration/an-old-dump-opens-whole", test_an_old_dump_opens_whole);
  g_test_add_func ("/migration/a-match-always-gets-the-same-identity",
                   test_a_match_always_gets_the_same_identity);
  g_test_add_func ("/migration/people-who-are-now-one-are-merged",
                   test_people_who_are_now_one_are_merged);
  g_test_add_func ("/migration/those-marked-as-forgotten-stay-so",
                   test_those_marked_as_forgotten_stay_so);
  g_test_add_func ("/migration/rows-of-rounds-are-joined-unless-there-is-a-gap",
                   test_rows_of_rounds_are_joined_unless_there_is_a_gap);
  g_test_add_func ("/migration/version-3-opens-and-imports-whole",
                   test_version_3_opens_and_imports_whole);
  g_test_add_func ("/migration/copies-that-are-migrated-apart-know-each-others-people",
                   test_copies_that_are_migrated_apart_know_each_others_people);
  g_test_add_func ("/migration/an-older-backup-undoes-nothing-that-was-done-in-version-3",
                   test_an_older_backup_undoes_nothing_that_was_done_in_version_3);
  g_test_add_func ("/migration/an-old-tournament-that-goes-on-has-room-for-its-latecomers",
                   test_an_old_tournament_that_goes_on_has_room_for_its_latecomers);
  g_test_add_func ("/migration/an-older-backup-does-not-bring-back-someone-under-an-earlier-name",
                   test_an_older_backup_does_not_bring_back_someone_under_an_earlier_name);
  g_test_add_func ("/migration/a-place-in-an-old-tournament-is-for-whoever-played-in-it",
                   test_a_place_in_an_old_tournament_is_for_whoever_played_in_it);

  return g_test_run ();
}
