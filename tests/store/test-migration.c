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

  return g_test_run ();
}
