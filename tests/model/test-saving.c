#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "fixture.h"
#include "model/history/export.h"

#define RETRY_MS 3000

static void
assert_notices (Fixture *f, const char *pattern)
{
  g_test_message ("%s", f->notices->str);
  g_assert_true (g_pattern_match_simple (pattern, f->notices->str));
}

static void
play_through_trouble (Fixture *f)
{
  fixture_throw (f, "SS");
  fixture_play (f, "rock", "R");
  g_assert_true (fixture_resume (f));
}

static void
assert_catches_up (Fixture *f, const char *cause)
{
  g_autofree char *notices = g_strdup_printf ("Matches are not being saved. %s\n-\n", cause);

  fake_clock_advance (RETRY_MS);
  fixture_settle (f);
  g_assert_cmpstr (f->notices->str, ==, notices);
  assert_shelf (f->path, "Ann-@rock open PR SR SR; Ann-@rock open RR");
}

static void
test_saving_catches_up_after_a_lock (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsStore *other;

  fixture_play (&f, "rock", "P");
  other = fixture_lock (&f);
  play_through_trouble (&f);
  rps_store_close (other);

  assert_catches_up (&f, "Another program has locked the history.");
}

static void
begin_tournament (Fixture *f)
{
  RpsRequest request = { RPS_COMPANY_GROUP };

  while (request.roster.len < RPS_TOURNAMENT_LEAST)
    rps_roster_add (&request.roster, "");
  g_assert_true (rps_session_start_tournament (f->session, &request));
  fixture_settle (f);
}

static gboolean
has_stored_tournament (Fixture *f)
{
  g_autoptr (RpsStore) store = shelf_open (f->path);
  RpsTournament stored;

  return rps_tournaments_load (store, 0, &stored);
}

static void
test_a_tournament_waits_for_a_lock_too (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsStore *other;

  fixture_play (&f, "rock", "P");
  other = fixture_lock (&f);
  begin_tournament (&f);
  fixture_reload (&f);
  g_assert_nonnull (rps_history_get_tournament (f.history));

  rps_store_close (other);
  fake_clock_advance (RETRY_MS);
  fixture_settle (&f);
  g_assert_true (has_stored_tournament (&f));
}

static void
test_a_tournament_is_saved_again_after_damage (void)
{
  g_auto (Fixture) f = fixture_open ();

  begin_tournament (&f);
  g_assert_true (g_file_set_contents (f.path, "rubbish", -1, NULL));

  fixture_play (&f, "rock", "PP");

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

  fixture_play (&f, "rock", "P");
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1024, usual.rlim_max });
  play_through_trouble (&f);
  setrlimit (RLIMIT_FSIZE, &usual);

  assert_catches_up (&f, "The disk is full or failing.");
}

static void
test_saving_catches_up_after_a_read_only_folder (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autofree char *folder = g_path_get_dirname (f.path);

  fixture_play (&f, "rock", "P");
  fixture_restart (&f);
  g_chmod (folder, 0500);
  g_assert_true (fixture_resume (&f));
  play_through_trouble (&f);
  g_chmod (folder, 0700);

  assert_catches_up (&f, "The history or its folder is read-only, or out of reach.");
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

      fixture_play (&f, "rock", "PP");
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

  fixture_play (&f, "rock", "P");
  g_assert_true (g_file_set_contents (f.path, "rubbish", -1, NULL));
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

  shelf_run (
      f.path,
      "PRAGMA application_id = 0x52505321; PRAGMA user_version = 99; CREATE TABLE future (x)");
  before = shelf_read (f.path, "");
  fixture_play (&f, "mind-reader", "PPP");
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

  fixture_play (&f, "rock", "P");
  shelf_run (f.path, "PRAGMA user_version = 99; ALTER TABLE matches RENAME TO games");
  fixture_throw (&f, "P");

  assert_notices (&f, "*newer version of Roshambo.\n");
}

static void
test_another_file_in_its_place_is_not_overwritten (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsStore *other;

  fixture_play (&f, "rock", "P");
  other = fixture_lock (&f);
  fixture_throw (&f, "P");
  rps_store_close (other);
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
  fixture_reload (&f);
  g_assert_null (rps_session_get_unfinished (f.session));
  g_assert_false (fixture_resume (&f));

  g_assert_cmpstr (f.notices->str, ==,
                   "1 match in the history is damaged, and is left out. The rest are fine.\n");
}

static void
test_closing_gives_unsaved_rounds_a_last_try (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsStore *other;

  fixture_play (&f, "rock", "P");
  other = fixture_lock (&f);
  fixture_throw (&f, "S");
  rps_store_close (other);
  rps_history_close (f.history);

  assert_shelf (f.path, "Ann-@rock open PR SR");
}

static void
test_the_file_alone_has_every_round (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (HistoryPath) other = new_history_path ();

  fixture_play (&f, "rock", "PS");
  shelf_copy (f.path, other);
  assert_shelf (other, "Ann-@rock open PR SR");

  fixture_play (&f, "rock", "R");
  fixture_restart (&f);
  shelf_copy (other, f.path);
  assert_shelf (f.path, "Ann-@rock open PR SR");
}

static void
test_the_match_follows_a_file_that_is_replaced_or_deleted (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (HistoryPath) other = new_history_path ();
  g_autofree char *folder = g_path_get_dirname (f.path);

  shelf_add (other, RPS_MODE_DECIDER, "Cy", "Di", "SP");
  fixture_play (&f, "rock", "P");

  shelf_copy (other, f.path);
  fixture_throw (&f, "S");
  assert_shelf (f.path, "Cy-Di first SP; Ann-@rock open PR SR");

  g_assert_no_errno (g_remove (f.path));
  g_assert_no_errno (g_rmdir (folder));
  fixture_throw (&f, "R");
  assert_shelf (f.path, "Ann-@rock open PR SR RR");
  g_assert_cmpstr (f.notices->str, ==, "");
}

static void
test_a_cut_file_says_how_much_is_kept (void)
{
  g_auto (Fixture) f = fixture_open ();
  GStatBuf info;

  shelf_add_many (f.path, 1000);
  shelf_run (f.path, "VACUUM");
  g_assert_no_errno (g_stat (f.path, &info));
  g_assert_no_errno (truncate (f.path, info.st_size - 4096));
  fixture_reload (&f);

  assert_notices (&f, "The history was damaged. 1000 matches could be read, *damaged-1\n");
  g_assert_cmpuint (g_list_model_get_n_items (rps_history_get_people (f.history)), ==, 21);
}

static void
test_an_error_in_sql_sets_nothing_aside (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_play (&f, "rock", "P");
  shelf_run (f.path, "ALTER TABLE matches RENAME COLUMN rounds TO turns");
  fixture_throw (&f, "S");

  assert_notices (&f, "Matches are not being saved. *no such column: rounds*");
  g_assert_cmpuint (shelf_count_files (f.path), ==, 1);
}

static guint
count_shown (Fixture *f)
{
  return rps_match_table_get_moment (fixture_get_game (f))->n_rounds;
}

/* Until the fixture settles, the model does not hear that the disk is done. */
static void
test_a_round_is_shown_once_saved_or_after_a_moment (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_play (&f, "rock", "");
  rps_turns_throw (fixture_get_table (&f), RPS_THROW_PAPER, FALSE);
  g_assert_cmpuint (count_shown (&f), ==, 0);
  fixture_settle (&f);
  g_assert_cmpuint (count_shown (&f), ==, 1);

  rps_turns_throw (fixture_get_table (&f), RPS_THROW_PAPER, FALSE);
  fake_clock_advance (199);
  g_assert_cmpuint (count_shown (&f), ==, 1);
  fake_clock_advance (1);
  g_assert_cmpuint (count_shown (&f), ==, 2);

  fake_clock_advance (799);
  assert_notices (&f, "");
  fake_clock_advance (1);
  assert_notices (&f, "The last rounds are not saved yet*");
  fixture_settle (&f);
  assert_notices (&f, "*\n-\n");
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static gboolean
back_up (Fixture *f, const char *path, RpsOmissions *omissions)
{
  g_autoptr (GAsyncResult) result = NULL;

  rps_export_save (f->history, RPS_OUTPUT_BACKUP, path, on_exported, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return rps_export_save_finish (result, omissions, NULL);
}

static void
test_a_backup_has_the_rounds_that_wait (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (HistoryPath) other = new_history_path ();
  RpsOmissions omissions;

  fixture_play (&f, "rock", "P");
  shelf_run (f.path,
             "CREATE TRIGGER refuse BEFORE UPDATE ON matches BEGIN SELECT raise(FAIL, 'no'); END");
  fixture_throw (&f, "S");

  g_assert_true (back_up (&f, other, &omissions));
  g_assert_false (omissions.lacks_history);
  assert_shelf (f.path, "Ann-@rock open PR");
  assert_shelf (other, "Ann-@rock open PR SR");
}

static void
test_rounds_are_rescued_from_a_history_that_cannot_be_read (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (HistoryPath) fresh = new_history_path ();
  g_autoptr (HistoryPath) earlier = new_history_path ();
  RpsOmissions omissions;

  shelf_add (earlier, RPS_MODE_DECIDER, "Ed", "@rock", "PR");
  shelf_copy (earlier, f.path);
  shelf_run (f.path, "PRAGMA user_version = 99; UPDATE format SET version = 99");
  fixture_restart (&f);
  fixture_play (&f, "rock", "PS");

  g_assert_true (back_up (&f, fresh, &omissions));
  g_assert_true (omissions.lacks_history);
  assert_shelf (fresh, "Ann-@rock open PR SR");

  g_assert_false (back_up (&f, earlier, &omissions));
  assert_shelf (earlier, "Ed-@rock first PR");
}

static void
test_quitting_saves_the_match_in_the_file_that_is_there (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_play (&f, "rock", "PS");
  g_assert_no_errno (g_remove (f.path));
  fixture_restart (&f);

  assert_shelf (f.path, "Ann-@rock open PR SR");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  obey_permissions ();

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
  g_test_add_func ("/saving/another-file-in-its-place-is-not-overwritten",
                   test_another_file_in_its_place_is_not_overwritten);
  g_test_add_func ("/saving/an-invalid-match-is-reported-once",
                   test_an_invalid_match_is_reported_once);
  g_test_add_func ("/saving/closing-gives-unsaved-rounds-a-last-try",
                   test_closing_gives_unsaved_rounds_a_last_try);
  g_test_add_func ("/saving/the-file-alone-has-every-round", test_the_file_alone_has_every_round);
  g_test_add_func ("/saving/the-match-follows-a-file-that-is-replaced-or-deleted",
                   test_the_match_follows_a_file_that_is_replaced_or_deleted);
  g_test_add_func ("/saving/a-cut-file-says-how-much-is-kept",
                   test_a_cut_file_says_how_much_is_kept);
  g_test_add_func ("/saving/an-error-in-sql-sets-nothing-aside",
                   test_an_error_in_sql_sets_nothing_aside);
  g_test_add_func ("/saving/a-round-is-shown-once-saved-or-after-a-moment",
                   test_a_round_is_shown_once_saved_or_after_a_moment);
  g_test_add_func ("/saving/a-backup-has-the-rounds-that-wait",
                   test_a_backup_has_the_rounds_that_wait);
  g_test_add_func ("/saving/quitting-saves-the-match-in-the-file-that-is-there",
                   test_quitting_saves_the_match_in_the_file_that_is_there);
  g_test_add_func ("/saving/rounds-are-rescued-from-a-history-that-cannot-be-read",
                   test_rounds_are_rescued_from_a_history_that_cannot_be_read);

  return g_test_run ();
}
