#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <unistd.h>

#include "fixture.h"
#include "store/tournaments.h"

#define NOBODY 65534
#define RETRY_MS 3000

static void
start (Fixture *f, const char *opponent, const char *letters)
{
  fixture_start (f, RPS_MODE_FREE_PLAY, 0, opponent);
  fixture_throw (f, letters);
}

static void
assert_notices (Fixture *f, const char *pattern)
{
  g_test_message ("%s", f->notices->str);
  g_assert_true (g_pattern_match_simple (pattern, f->notices->str));
}

static void
test_no_round_leaves_no_trace (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, NULL, "R");
  start (&f, "mind-reader", "");
  rps_game_finish (fixture_get_game (&f));
  fixture_restart (&f);

  g_assert_false (rps_store_exists (f.path));
}

static void
test_a_continued_match_goes_on_as_it_would_have (void)
{
  for (guint i = 0; i < rps_opponent_kind_count (); i++)
    {
      const char *id = rps_opponent_kind_get_id (rps_opponent_kind_at (i));
      g_auto (Fixture) straight = fixture_open ();
      g_auto (Fixture) broken = fixture_open ();
      g_autofree char *expected = NULL;

      start (&straight, id, "RRPRRP");
      start (&straight, id, "RPSSPRRPRPSS");
      start (&broken, id, "RRPRRP");
      start (&broken, id, "RPSSP");
      fixture_restart (&broken);
      g_assert_true (rps_game_manager_resume (broken.manager, 0));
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
      g_assert_true (rps_game_manager_resume (f.manager, 1));
      g_assert_cmpint (fixture_get_opponent (&f)->creature->habit, ==, habit);
      assert_tally (rps_match_get_tally (fixture_get_match (&f)), 3, 0, 0);
    }
}

static void
test_mind_reader_remembers_until_the_player_is_forgotten (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsPlayer ann = rps_player_person ("ann", RPS_SIDE_FIRST);

  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Bob", "Ann", "RS PS SS RS PS SS RS PS");
  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Bob", "@rock", "PR");
  start (&f, "mind-reader", "S");
  g_assert_cmpuint (fixture_get_opponent (&f)->n_recalled, ==, 8);
  g_assert_cmpint (fixture_get_opponent (&f)->last_reason.expected, ==, RPS_THROW_SCISSORS);
  g_assert_cmpuint (fixture_get_opponent (&f)->last_reason.times, ==, 8);

  g_assert_true (rps_history_forget (f.history, &ann));
  g_assert_null (fixture_get_game (&f));
  start (&f, "mind-reader", "");
  g_assert_cmpuint (fixture_get_opponent (&f)->n_recalled, ==, 0);

  start (&f, "rock", "P");
  assert_shelf (f.path, "Bob-@rock open PR; Ann-@rock open PR");
}

static sqlite3 *
lock (Fixture *f)
{
  sqlite3 *other;

  sqlite3_open (f->path, &other);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), ==, SQLITE_OK);

  return other;
}

static void
play_through_trouble (Fixture *f)
{
  fixture_throw (f, "SS");
  start (f, "rock", "R");
  g_assert_true (rps_game_manager_resume (f->manager, 0));
}

static void
assert_catches_up (Fixture *f, const char *cause)
{
  g_autofree char *notices = g_strdup_printf ("Matches are not being saved. %s\n-\n", cause);

  fake_clock_advance (RETRY_MS);

  g_assert_cmpstr (f->notices->str, ==, notices);
  assert_shelf (f->path, "Ann-@rock open PR SR SR; Ann-@rock open RR");
}

static void
test_saving_catches_up_after_a_lock (void)
{
  g_auto (Fixture) f = fixture_open ();
  sqlite3 *other;

  start (&f, "rock", "P");
  other = lock (&f);
  play_through_trouble (&f);
  sqlite3_close (other);

  assert_catches_up (&f, "Another program has locked the history.");
}

static void
begin_tournament (Fixture *f)
{
  RpsRequest request = { RPS_COMPANY_TOURNAMENT };

  while (request.roster.len < RPS_ROSTER_LEAST)
    rps_roster_add (&request.roster, "");
  g_assert_true (rps_game_manager_draw_tournament (f->manager, &request));
}

static gboolean
has_stored_tournament (Fixture *f)
{
  g_autoptr (RpsStore) store = shelf_open (f->path);
  RpsTournament stored;

  return rps_tournaments_load (store, &stored, NULL) != 0;
}

static void
test_a_tournament_waits_for_a_lock_too (void)
{
  g_auto (Fixture) f = fixture_open ();
  sqlite3 *other;

  start (&f, "rock", "P");
  other = lock (&f);
  begin_tournament (&f);
  rps_history_reload (f.history);
  g_assert_nonnull (rps_history_get_tournament (f.history));

  sqlite3_close (other);
  fake_clock_advance (RETRY_MS);

  g_assert_true (has_stored_tournament (&f));
}

static void
test_a_tournament_is_saved_again_after_damage (void)
{
  g_auto (Fixture) f = fixture_open ();
  sqlite3 *other;

  begin_tournament (&f);
  sqlite3_open (f.path, &other);
  g_assert_cmpint (sqlite3_exec (other, "DROP TABLE rounds", NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (other);

  start (&f, "rock", "PP");

  assert_notices (&f, "*damaged*");
  g_assert_true (has_stored_tournament (&f));
  g_assert_nonnull (rps_history_get_tournament (f.history));
}

/* A limit on the size of files stands in for the disk. */
static void
test_saving_catches_up_after_a_full_disk (void)
{
  g_auto (Fixture) f = fixture_open ();
  struct rlimit usual;

  start (&f, "rock", "P");
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1024, usual.rlim_max });
  play_through_trouble (&f);
  setrlimit (RLIMIT_FSIZE, &usual);

  assert_catches_up (&f, "The disk is full or failing.");
}

static void
play_in_read_only_folder (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autofree char *folder = g_path_get_dirname (f.path);

  start (&f, "rock", "P");
  fixture_restart (&f);
  g_chmod (folder, 0500);
  g_assert_true (rps_game_manager_resume (f.manager, 0));
  play_through_trouble (&f);
  g_chmod (folder, 0700);

  assert_catches_up (&f, "The history or its folder is read-only, or out of reach.");
}

static void
test_saving_catches_up_after_a_read_only_folder (void)
{
  if (geteuid () == 0 && g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    {
      g_test_skip ("In a sandbox, root cannot become anyone else");
      return;
    }

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }

  /* Permissions do not hold for root. */
  if (geteuid () == 0)
    g_assert_no_errno (setuid (NOBODY));
  play_in_read_only_folder ();
  _exit (0); /* the leak checker cannot work once root is given up */
}

static void
test_a_damaged_file_is_set_aside_whole (void)
{
  static const char *const suffixes[] = { "", "-wal", "-shm" };
  g_auto (Fixture) f = fixture_open ();

  for (guint n = 1; n <= 2; n++)
    {
      g_autofree char *rubbish = g_strnfill (n == 1 ? 5000 : 1, 'x');
      g_autofree char *aside = g_strdup_printf ("%s.damaged-%u", f.path, n);
      g_autofree char *notice = g_strdup_printf ("*damaged*%s\n", aside);

      fixture_restart (&f);
      for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
        {
          g_autofree char *file = g_strconcat (f.path, suffixes[i], NULL);

          g_assert_true (g_file_set_contents (file, rubbish, -1, NULL));
        }

      start (&f, "rock", "PP");
      assert_notices (&f, notice);
      assert_shelf (f.path, "Ann-@rock open PR PR");
      for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
        {
          g_autoptr (GBytes) kept = shelf_read (aside, suffixes[i]);

          /* The -shm is only an index of the -wal, which SQLite rebuilds on sight. */
          if (i < 2)
            g_assert_cmpmem (g_bytes_get_data (kept, NULL), g_bytes_get_size (kept), rubbish,
                             strlen (rubbish));
        }
    }
}

static void
test_damage_in_mid_match_loses_none_of_that_match (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, "rock", "P");
  shelf_run (f.path, "DROP TABLE rounds");
  fixture_throw (&f, "SR");

  assert_notices (&f, "The history was damaged*");
  assert_shelf (f.path, "Ann-@rock open PR SR RR");
}

static void
test_a_newer_file_is_left_untouched (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  shelf_run (f.path, "PRAGMA user_version = 99; CREATE TABLE future (x)");
  before = shelf_read (f.path, "");
  start (&f, "mind-reader", "PPP");
  fixture_restart (&f);
  after = shelf_read (f.path, "");

  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpstr (
      f.notices->str, ==,
      "Matches are not being saved. The history is from a newer version of Roshambo.\n");
}

static void
test_a_file_that_becomes_newer_is_left_too (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, "rock", "P");
  shelf_run (f.path, "PRAGMA user_version = 99; ALTER TABLE rounds RENAME TO turns");
  fixture_throw (&f, "P");

  assert_notices (&f, "*newer version of Roshambo.\n");
}

static void
test_an_undo_that_fails_is_not_lost (void)
{
  g_auto (Fixture) f = fixture_open ();
  sqlite3 *other;

  start (&f, "rock", "P");
  g_assert_true (rps_history_forget (f.history, NULL));
  other = lock (&f);
  rps_history_undo (f.history);
  sqlite3_close (other);
  start (&f, "rock", "S");

  assert_shelf (f.path, "Ann-@rock open PR; Ann-@rock open SR");
}

static void
test_another_file_in_its_place_is_not_overwritten (void)
{
  g_auto (Fixture) f = fixture_open ();
  sqlite3 *other;

  start (&f, "rock", "P");
  other = lock (&f);
  fixture_throw (&f, "P");
  sqlite3_close (other);
  g_remove (f.path);
  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Cy", "Di", "SS");
  fixture_throw (&f, "R");

  assert_shelf (f.path, "Cy-Di open SS; Ann-@rock open PR PR RR");
}

static void
test_an_invalid_match_is_reported_once (void)
{
  g_auto (Fixture) f = fixture_open ();

  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Ann", "Bob", "RS");
  shelf_run (f.path, "UPDATE matches SET mode = 'chess'");
  rps_history_reload (f.history);
  g_assert_null (rps_game_manager_get_unfinished (f.manager));
  g_assert_false (rps_game_manager_resume (f.manager, 0));

  g_assert_cmpstr (f.notices->str, ==,
                   "1 match in the history is damaged, and is left out. The rest are fine.\n");
}

static void
test_closing_gives_unsaved_rounds_a_last_try (void)
{
  g_auto (Fixture) f = fixture_open ();
  sqlite3 *other;

  start (&f, "rock", "P");
  other = lock (&f);
  fixture_throw (&f, "S");
  sqlite3_close (other);
  rps_history_close (f.history);

  assert_shelf (f.path, "Ann-@rock open PR SR");
}

static void
test_the_people_are_a_list_that_follows_edits (void)
{
  g_auto (Fixture) f = fixture_open ();
  GListModel *people = rps_history_get_people (f.history);

  start (&f, NULL, "R>P");
  rps_history_reload (f.history);
  g_assert_cmpuint (g_list_model_get_n_items (people), ==, 2);

  g_assert_true (rps_history_forget (f.history, NULL));
  g_assert_cmpuint (g_list_model_get_n_items (people), ==, 0);
  rps_history_undo (f.history);
  g_assert_cmpuint (g_list_model_get_n_items (people), ==, 2);
  g_assert_false (rps_history_can_undo (f.history));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saving/no-round-leaves-no-trace", test_no_round_leaves_no_trace);
  g_test_add_func ("/saving/a-continued-match-goes-on-as-it-would-have",
                   test_a_continued_match_goes_on_as_it_would_have);
  g_test_add_func ("/saving/the-stored-habit-and-rounds-are-facts",
                   test_the_stored_habit_and_rounds_are_facts);
  g_test_add_func ("/saving/mind-reader-remembers-until-the-player-is-forgotten",
                   test_mind_reader_remembers_until_the_player_is_forgotten);
  g_test_add_func ("/saving/saving-catches-up-after-a-lock", test_saving_catches_up_after_a_lock);
  g_test_add_func ("/saving/a-tournament-waits-for-a-lock-too",
                   test_a_tournament_waits_for_a_lock_too);
  g_test_add_func ("/saving/a-tournament-is-saved-again-after-damage",
                   test_a_tournament_is_saved_again_after_damage);
  g_test_add_func ("/saving/saving-catches-up-after-a-full-disk",
                   test_saving_catches_up_after_a_full_disk);
  g_test_add_func ("/saving/saving-catches-up-after-a-read-only-folder",
                   test_saving_catches_up_after_a_read_only_folder);
  g_test_add_func ("/saving/a-damaged-file-is-set-aside-whole",
                   test_a_damaged_file_is_set_aside_whole);
  g_test_add_func ("/saving/damage-in-mid-match-loses-none-of-that-match",
                   test_damage_in_mid_match_loses_none_of_that_match);
  g_test_add_func ("/saving/a-newer-file-is-left-untouched", test_a_newer_file_is_left_untouched);
  g_test_add_func ("/saving/a-file-that-becomes-newer-is-left-too",
                   test_a_file_that_becomes_newer_is_left_too);
  g_test_add_func ("/saving/an-undo-that-fails-is-not-lost", test_an_undo_that_fails_is_not_lost);
  g_test_add_func ("/saving/another-file-in-its-place-is-not-overwritten",
                   test_another_file_in_its_place_is_not_overwritten);
  g_test_add_func ("/saving/an-invalid-match-is-reported-once",
                   test_an_invalid_match_is_reported_once);
  g_test_add_func ("/saving/closing-gives-unsaved-rounds-a-last-try",
                   test_closing_gives_unsaved_rounds_a_last_try);
  g_test_add_func ("/saving/the-people-are-a-list-that-follows-edits",
                   test_the_people_are_a_list_that_follows_edits);

  return g_test_run ();
}
