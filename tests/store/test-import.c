#include <glib/gstdio.h>
#include <unistd.h>

#include "shelf.h"
#include "store/transfer/output.h"

#define VERSION_2 "Ann-Zoë second LL KP; Zoë-Cy open RR; Ann-@habit early RP"
#define ONE_MORE "UPDATE rounds SET throws = 'RRSS' WHERE match = 2"

static void
assert_adds_nothing (const char *path, const char *from)
{
  g_autofree char *matches = shelf_describe (path);
  g_autofree char *people = shelf_describe_people (path);
  RpsImport result = shelf_import (path, from, NULL);

  g_assert_false (rps_import_has_changes (&result));
  assert_shelf (path, matches);
  assert_people (path, people);
}

static void
test_a_backup_moves_everything_once (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();
  g_autofree char *backup = g_strconcat (other, ".backup", NULL);
  g_autoptr (RpsCopy) copy = NULL;
  RpsImport result;

  shelf_add_tournament (other, 1, "Ann Bob Cy");
  shelf_add_to_tournament (other, 1, "Ann", "Bob");
  shelf_add_to_tournament (other, 1, "Ann", "Cy");
  copy = rps_copy_history (other, NULL);
  g_assert_true (rps_output_save (copy->store, RPS_OUTPUT_BACKUP, backup, other, NULL));
  shelf_add (path, RPS_MODE_DECIDER, "ann", "@rock", "PR");

  result = shelf_import (path, backup, NULL);
  g_assert_cmpuint (result.n_matches, ==, 2);
  g_assert_cmpuint (result.n_people, ==, 2);
  g_assert_cmpuint (result.n_tournaments, ==, 1);
  assert_people (path, "Bob 0-1, Cy 0-1, ann 3-0*");
  assert_adds_nothing (path, backup);
  assert_adds_nothing (path, path);

  shelf_copy (backup, path);
  assert_people (path, "Ann 2-0*, Bob 0-1, Cy 0-1");
}

static void
test_an_old_history_is_read_with_its_wal_and_left_alone (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();
  g_autofree char *shm = g_strconcat (other, "-shm", NULL);
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  shelf_make_old (other, 2, ONE_MORE);
  g_remove (shm);
  before = shelf_read (other, "");

  g_assert_false (shelf_import (path, other, NULL).may_lack_rounds);
  assert_shelf (path, "Ann-Zoë second LL KP; Zoë-Cy open RR SS; Ann-@habit early RP");

  after = shelf_read (other, "");
  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpuint (shelf_count_files (other), ==, 2);
}

static void
test_a_stream_cannot_show_its_wal (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsCopy) copy = NULL;
  FILE *stream;

  shelf_make_old (path, 1, "");
  stream = fopen (path, "re");
  copy = rps_copy_stream (stream, NULL);
  fclose (stream);

  g_assert_true (copy->lacks_wal);
  g_assert_cmpuint (rps_copy_count_matches (copy), ==, 4);
}

static void
test_two_copies_of_an_old_history_are_the_same_matches (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_make_old (path, 2, "");
  shelf_make_old (other, 2, "");
  assert_adds_nothing (path, other);

  shelf_run (other, ONE_MORE);
  g_assert_cmpuint (shelf_import (path, other, NULL).n_extended, ==, 1);
  assert_shelf (path, "Ann-Zoë second LL KP; Zoë-Cy open RR SS; Ann-@habit early RP");
}

static void
test_local_edits_stand (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_make_old (other, 2, "");
  shelf_import (path, other, NULL);
  shelf_change (path, RPS_EDIT_RENAME, "Zoë", "Zed");
  shelf_change (path, RPS_EDIT_MERGE, "Cy", "Zed");
  shelf_change (path, RPS_EDIT_FORGET, "Ann", "");

  assert_adds_nothing (path, other);
  g_assert_cmpuint (shelf_import (path, other, NULL).n_erased, ==, 1);
  g_assert_false (shelf_mentions (path, "Ann"));

  shelf_change (path, RPS_EDIT_CLEAR, "", "");
  shelf_import (path, other, NULL);
  assert_shelf (path, VERSION_2);
}

static void
test_the_longer_stands_or_else_both_do (void)
{
  static const char *const cases[][3] = {
    { "SR", "SR PR", "Al-@rock open RR SR PR" },
    { "SR PR", "SR", "Al-@rock open RR SR PR" },
    { "SR", "PR PR", "Al-@rock open RR SR; Al-@rock open RR PR PR" },
    { "", "finish", "Al-@rock draw RR" },
    { "finish", "", "Al-@rock draw RR" },
    { "finish", "PR", "Al-@rock open RR PR" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();
      g_autoptr (HistoryPath) other = new_history_path ();
      g_autoptr (RpsEntry) start = shelf_entry_new (RPS_MODE_FREE_PLAY, "Ann", "@rock", "RR");
      g_auto (RpsEdit) made = { RPS_EDIT_IMPORT };
      g_autofree char *before = NULL;

      for (guint machine = 0; machine < 2; machine++)
        {
          g_autoptr (RpsEntry) entry = rps_entry_copy (start);

          if (g_str_equal (cases[i][machine], "finish"))
            rps_match_finish (entry->match);
          else
            play_more (entry->match, cases[i][machine]);
          shelf_save (machine == 0 ? path : other, entry, NULL);
        }

      shelf_change (path, RPS_EDIT_RENAME, "Ann", "Al");
      before = shelf_describe (path);
      shelf_import (path, other, &made);
      assert_shelf (path, cases[i][2]);
      assert_adds_nothing (path, other);

      shelf_undo (path, &made);
      assert_shelf (path, before);
    }
}

static void
test_undoing_keeps_what_was_played_since (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();
  g_autoptr (RpsEntry) entry = shelf_entry_new (RPS_MODE_FREE_PLAY, "Di", "@rock", "RR");
  g_auto (RpsEdit) made = { RPS_EDIT_IMPORT };

  shelf_make_old (other, 2, "");
  shelf_save (other, entry, NULL);
  shelf_import (path, other, &made);
  play_more (entry->match, "PR");
  shelf_save (path, entry, NULL);
  shelf_add (path, RPS_MODE_DECIDER, "Cy", "@rock", "PR");

  shelf_undo (path, &made);
  assert_shelf (path, "Di-@rock open RR PR; Cy-@rock first PR");
  assert_people (path, "Cy 1-0, Di 0-0");
}

static void
test_undoing_tells_of_a_tournament_that_has_gone_on (void)
{
  for (guint goes_on = 0; goes_on < 2; goes_on++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();
      g_autoptr (HistoryPath) other = new_history_path ();
      g_auto (RpsEdit) made = { RPS_EDIT_IMPORT };

      shelf_add (other, RPS_MODE_DECIDER, "Ed", "@rock", "PR");
      shelf_add_tournament (other, 1, "Ann Bob Cy");
      shelf_import (path, other, &made);
      if (goes_on)
        shelf_add_to_tournament (path, 1, "Ann", "Bob");

      shelf_undo (path, &made);
      g_assert_cmpint (made.is_too_late, ==, goes_on);
      assert_people (path, goes_on ? "Ann 1-0, Bob 0-1, Cy 0-0" : "");
    }
}

static void
test_a_damaged_file_gives_what_it_can (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();
  RpsImport result;

  shelf_add_many (other, 2000);
  shelf_run (other, "UPDATE matches SET mode = 'chess' WHERE id = 1");
  g_assert_no_errno (truncate (other, 50 * 4096));
  result = shelf_import (path, other, NULL);

  g_assert_true (result.is_damaged);
  g_assert_cmpuint (result.n_invalid, ==, 1);
  g_assert_cmpuint (result.n_matches, >, 1000);
}

/* As when a page of an older file has been written over it. */
static void
test_matches_that_are_cut_off_unseen_make_a_file_damaged (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsCopy) copy = NULL;

  shelf_add_many (path, 300);
  shelf_run (
      path,
      "CREATE TABLE few AS SELECT * FROM matches LIMIT 100; PRAGMA writable_schema = ON;"
      "DELETE FROM sqlite_schema WHERE tbl_name = 'matches';"
      "UPDATE sqlite_schema SET name = 'matches', tbl_name = 'matches', sql = replace(sql, 'few', 'matches') WHERE name = 'few'");

  copy = rps_copy_history (path, NULL);
  g_assert_cmpuint (rps_copy_count_matches (copy), ==, 100);
  g_assert_true (copy->is_damaged);
}

static void
assert_refused (const char *path, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (rps_copy_file (path, &error));
  g_test_message ("%s", error->message);
  g_assert_true (g_pattern_match_simple (pattern, error->message));
}

static void
test_other_files_are_refused_with_the_cause (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (RpsCopy) empty = rps_copy_history (path, NULL);

  assert_refused (path, "No such file*");
  assert_refused (folder, "*folder*");
  assert_refused ("/dev/zero", "*device*");

  g_file_set_contents (path, "", -1, NULL);
  assert_refused (path, "*empty*");
  g_file_set_contents (path, "rubbish", -1, NULL);
  assert_refused (path, "*not a Roshambo backup*");
  rps_output_save (empty->store, RPS_OUTPUT_CSV, path, "", NULL);
  assert_refused (path, "*export for spreadsheets*");

  g_remove (path);
  shelf_run (path, "PRAGMA user_version = 99; CREATE TABLE recipes (name)");
  assert_refused (path, "*another program*");

  g_remove (path);
  shelf_add (path, RPS_MODE_DECIDER, "Ann", "Bob", "PR");
  shelf_run (path, "PRAGMA user_version = 5");
  assert_refused (path, "*newer version*");
  shelf_run (path, "PRAGMA user_version = 0; UPDATE format SET version = 5");
  assert_refused (path, "*newer version*");

  g_assert_no_errno (truncate (path, RPS_COPY_MAX_MB * 1000 * 1000 + 1));
  assert_refused (path, "*larger than 128 MB*");
}

static void
test_the_schema_is_not_trusted (void)
{
  static const char *const schemas[][2] = {
    { "DROP TABLE rounds; CREATE VIEW rounds AS WITH RECURSIVE r (match, number, throws) AS "
      "(SELECT 1, 1, 'RR' UNION ALL SELECT match, number + 1, throws FROM r) SELECT * FROM r",
      "*another program*" },
    { "DROP TABLE rounds; CREATE VIRTUAL TABLE rounds USING fts5 (match, number, throws)",
      "*not laid out*" },
    { "DROP TABLE rounds; CREATE TABLE rounds (match, number, throws AS (zeroblob(1e9)))",
      "*another program*" },
    { "ALTER TABLE matches DROP COLUMN seed", "*not laid out*seed*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (schemas); i++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();

      shelf_make_old (path, 2, schemas[i][0]);
      assert_refused (path, schemas[i][1]);
    }
}

static void
test_a_trigger_stays_behind (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_make_old (other, 2,
                  "CREATE TRIGGER spoil AFTER INSERT ON people BEGIN DELETE FROM matches; END");
  shelf_import (path, other, NULL);

  assert_shelf (path, VERSION_2);
  g_assert_false (shelf_mentions (path, "spoil"));
}

static void
test_a_link_leads_to_the_wal_too (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();
  g_autofree char *link = g_strconcat (path, ".link", NULL);

  shelf_make_old (other, 2, ONE_MORE);
  g_assert_no_errno (symlink (other, link));
  shelf_import (path, link, NULL);

  assert_shelf (path, "Ann-Zoë second LL KP; Zoë-Cy open RR SS; Ann-@habit early RP");
}

static void
test_the_tournament_under_way_stays_the_last (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_add_tournament (path, 1, "Ann Bob Cy");
  shelf_add_tournament (other, 2, "Di Ed Flo");
  shelf_add_to_tournament (other, 2, "Di", "Ed");
  shelf_run (other, "UPDATE tournaments SET drawn = drawn + 100");
  shelf_import (path, other, NULL);

  assert_people (path, "Ann 0-0, Bob 0-0, Cy 0-0, Di 1-0, Ed 0-1");
}

static void
test_the_rest_of_a_tournament_goes_to_its_entrants_here (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_add_tournament (other, 1, "Anm Bob Cy");
  shelf_add_to_tournament (other, 1, "Anm", "Bob");
  shelf_copy (other, path);
  shelf_add_to_tournament (other, 1, "Anm", "Cy");
  shelf_change (path, RPS_EDIT_RENAME, "Anm", "Ann");
  shelf_change (path, RPS_EDIT_FORGET, "Bob", "");
  shelf_import (path, other, NULL);
  assert_people (path, "Ann 2-0*, Cy 0-1");
}

static void
test_forgetting_moves_with_the_history (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();
  g_autofree char *older = g_strconcat (other, ".older", NULL);

  shelf_add (other, RPS_MODE_DECIDER, "Cy", "@rock", "PR");
  shelf_copy (other, older);
  shelf_change (other, RPS_EDIT_FORGET, "Cy", "");
  shelf_import (path, other, NULL);

  assert_adds_nothing (path, older);
}

static void
test_one_identity_has_few_branches (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_add_many (other, 100);
  shelf_run (other,
             "UPDATE matches SET uid = 1, rounds = replace(hex(zeroblob(id)), '00', 'RR') || 'PR'");

  g_assert_cmpuint (shelf_import (path, other, NULL).n_invalid, ==, 100 - 32);
}

static void
test_a_bad_table_or_value_spoils_only_itself (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_add_many (other, 3);
  shelf_run (
      other,
      "UPDATE matches SET rounds = hex(zeroblob(300000)) WHERE id = 1; PRAGMA writable_schema = ON;"
      "UPDATE sqlite_schema SET sql = 'CREATE TABLF erased' WHERE name = 'erased'");

  g_assert_cmpuint (shelf_import (path, other, NULL).n_matches, ==, 2);
}

static void
test_an_empty_backup_replaces_no_file (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = new_history_path ();
  g_autoptr (RpsCopy) empty = rps_copy_history (path, NULL);

  shelf_add (other, RPS_MODE_DECIDER, "Ann", "Bob", "PR");

  g_assert_false (rps_output_save (empty->store, RPS_OUTPUT_BACKUP, other, path, NULL));
  assert_shelf (other, "Ann-Bob first PR");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/import/a-backup-moves-everything-once", test_a_backup_moves_everything_once);
  g_test_add_func ("/import/an-old-history-is-read-with-its-wal-and-left-alone",
                   test_an_old_history_is_read_with_its_wal_and_left_alone);
  g_test_add_func ("/import/a-stream-cannot-show-its-wal", test_a_stream_cannot_show_its_wal);
  g_test_add_func ("/import/two-copies-of-an-old-history-are-the-same-matches",
                   test_two_copies_of_an_old_history_are_the_same_matches);
  g_test_add_func ("/import/local-edits-stand", test_local_edits_stand);
  g_test_add_func ("/import/the-longer-stands-or-else-both-do",
                   test_the_longer_stands_or_else_both_do);
  g_test_add_func ("/import/undoing-keeps-what-was-played-since",
                   test_undoing_keeps_what_was_played_since);
  g_test_add_func ("/import/a-damaged-file-gives-what-it-can",
                   test_a_damaged_file_gives_what_it_can);
  g_test_add_func ("/import/other-files-are-refused-with-the-cause",
                   test_other_files_are_refused_with_the_cause);
  g_test_add_func ("/import/the-schema-is-not-trusted", test_the_schema_is_not_trusted);
  g_test_add_func ("/import/a-trigger-stays-behind", test_a_trigger_stays_behind);
  g_test_add_func ("/import/a-link-leads-to-the-wal-too", test_a_link_leads_to_the_wal_too);
  g_test_add_func ("/import/the-tournament-under-way-stays-the-last",
                   test_the_tournament_under_way_stays_the_last);
  g_test_add_func ("/import/the-rest-of-a-tournament-goes-to-its-entrants-here",
                   test_the_rest_of_a_tournament_goes_to_its_entrants_here);
  g_test_add_func ("/import/forgetting-moves-with-the-history",
                   test_forgetting_moves_with_the_history);
  g_test_add_func ("/import/one-identity-has-few-branches", test_one_identity_has_few_branches);
  g_test_add_func ("/import/a-bad-table-or-value-spoils-only-itself",
                   test_a_bad_table_or_value_spoils_only_itself);
  g_test_add_func ("/import/an-empty-backup-replaces-no-file",
                   test_an_empty_backup_replaces_no_file);
  g_test_add_func ("/import/matches-that-are-cut-off-unseen-make-a-file-damaged",
                   test_matches_that_are_cut_off_unseen_make_a_file_damaged);
  g_test_add_func ("/import/undoing-tells-of-a-tournament-that-has-gone-on",
                   test_undoing_tells_of_a_tournament_that_has_gone_on);

  return g_test_run ();
}
