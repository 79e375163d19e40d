#include "fixture.h"
#include "text/history/history-words.h"

static void
assert_names (Fixture *f, const char *first, const char *second)
{
  g_autofree char *stored_first = g_settings_get_string (f->settings, "first-name");
  g_autofree char *stored_second = g_settings_get_string (f->settings, "second-name");

  g_assert_cmpstr (stored_first, ==, first);
  g_assert_cmpstr (stored_second, ==, second);
}

static void
test_the_people_are_a_list_that_follows_edits (void)
{
  g_auto (Fixture) f = fixture_open ();
  GListModel *people = rps_history_get_people (f.history);

  fixture_play (&f, NULL, "R>P");
  fixture_reload (&f);
  g_assert_cmpuint (g_list_model_get_n_items (people), ==, 2);

  fixture_edit (&f, RPS_EDIT_CLEAR, NULL, NULL);
  g_assert_cmpuint (g_list_model_get_n_items (people), ==, 0);
  g_assert_null (rps_session_get_unfinished (f.session));

  fixture_undo (&f);
  g_assert_cmpuint (g_list_model_get_n_items (people), ==, 2);
  g_assert_false (rps_editor_can_undo (f.editor, RPS_SCOPE_ANY));
}

static void
test_the_settings_follow_and_quick_undos_all_count (void)
{
  g_auto (Fixture) f = fixture_open ();

  g_settings_set_string (f.settings, "second-name", " bob");
  fixture_play (&f, NULL, "R>P");
  fixture_edit (&f, RPS_EDIT_RENAME, "Ann", "Anna");
  fixture_edit (&f, RPS_EDIT_FORGET, "Bob", NULL);
  assert_names (&f, "Anna", "");

  rps_editor_undo (f.editor, RPS_SCOPE_ANY);
  rps_editor_undo (f.editor, RPS_SCOPE_ANY);
  fixture_undo (&f);
  assert_names (&f, "Ann", " bob");
  assert_shelf (f.path, "Ann-Bob open RP");
}

static void
test_a_match_goes_on_under_a_new_name (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_play (&f, "rock", "P");
  fixture_edit (&f, RPS_EDIT_RENAME, "Ann", "Anna");
  fixture_throw (&f, "S");

  g_assert_cmpstr (rps_match_get_setup (fixture_get_match (&f))->players[0].name, ==, "Anna");
  assert_shelf (f.path, "Anna-@rock open PR SR");

  fixture_undo (&f);
  fixture_throw (&f, "R");
  assert_shelf (f.path, "Ann-@rock open PR SR RR");
}

static void
test_an_undo_that_fails_is_not_lost (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsStore *other;

  fixture_play (&f, "rock", "P");
  fixture_edit (&f, RPS_EDIT_CLEAR, NULL, NULL);
  other = fixture_lock (&f);
  fixture_undo (&f);
  rps_store_close (other);
  g_assert_nonnull (strstr (f.notices->str, "could not be changed. Another program has locked"));

  fixture_play (&f, "rock", "S");
  fixture_undo (&f);
  assert_shelf (f.path, "Ann-@rock open PR; Ann-@rock open SR");
}

static void
test_an_edit_that_fails_changes_nothing (void)
{
  g_auto (Fixture) f = fixture_open ();

  shelf_add (f.path, RPS_MODE_DECIDER, "Bob", "@rock", "PR");
  fixture_edit (&f, RPS_EDIT_FORGET, "Ann", NULL);

  g_assert_cmpstr (f.notices->str, ==,
                   "The history could not be changed. That player is no longer in it.\n");
  g_assert_false (rps_editor_can_undo (f.editor, RPS_SCOPE_ANY));
  assert_names (&f, "Ann", "");
}

static void
on_imported (GString *reports, const RpsImportReport *report)
{
  g_autofree char *summary = rps_words_import (report);
  g_autofree char *warnings = rps_words_import_warnings (&report->import);

  g_string_printf (reports, "%s|%s", summary, warnings);
}

static void
assert_import_says (Fixture *f, const char *path, const char *expected)
{
  g_autoptr (GString) said = g_string_new (NULL);

  g_signal_connect_swapped (f->editor, "imported", G_CALLBACK (on_imported), said);
  rps_editor_import (f->editor, path);
  g_assert_true (rps_editor_is_importing (f->editor));
  fixture_settle (f);
  g_signal_handlers_disconnect_by_data (f->editor, said);

  g_assert_cmpstr (said->str, ==, expected);
}

static void
test_an_import_says_what_it_added_and_can_be_undone (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (HistoryPath) other = new_history_path ();

  assert_import_says (&f, other, "Could not import “history.db”. No such file or directory.|");
  g_assert_false (rps_store_exists (f.path));

  shelf_add_tournament (other, 1, "Ann Bob Cy");
  shelf_add (other, RPS_MODE_DECIDER, "Ann", "@rock", "RR");
  assert_import_says (&f, other, "Imported 1 match · 3 new players · 1 tournament|");
  g_assert_nonnull (rps_session_get_unfinished (f.session));

  fixture_edit (&f, RPS_EDIT_FORGET, "Ann", NULL);
  assert_import_says (
      &f, other,
      "There was nothing new to import|1 match that was forgotten or taken back is left out.");

  fixture_undo (&f);
  fixture_undo (&f);
  assert_people (f.path, "");
  g_assert_null (rps_history_get_tournament (f.history));
  g_assert_false (rps_editor_can_undo (f.editor, RPS_SCOPE_ANY));
}

static void
test_the_match_on_screen_takes_what_an_import_adds_to_it (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (HistoryPath) other = new_history_path ();

  fixture_play (&f, "rock", "P");
  shelf_copy (f.path, other);
  shelf_run (other, "UPDATE matches SET rounds = 'PRSR'");
  assert_import_says (&f, other, "Imported more of 1 match|");

  fixture_throw (&f, "R");
  assert_shelf (f.path, "Ann-@rock open PR SR RR");
}

static void
test_an_import_mends_a_damaged_history (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_add (other, RPS_MODE_DECIDER, "Ann", "@rock", "PR");
  g_assert_true (g_file_set_contents (f.path, "rubbish", -1, NULL));

  assert_import_says (&f, other, "Imported 1 match · 1 new player|");
}

static void
test_a_slow_write_does_not_bring_a_name_back (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsRequest request = request_for (RPS_MODE_FREE_PLAY, 0, "rock");
  RpsPlayer ann = request.roster.people[0];

  fixture_play (&f, "rock", "");
  rps_turns_throw (fixture_get_table (&f), RPS_THROW_PAPER, FALSE);
  rps_turns_throw (fixture_get_table (&f), RPS_THROW_PAPER, FALSE);
  rps_editor_apply (f.editor, RPS_EDIT_FORGET, &ann, NULL);

  request.roster.people[0] = rps_player_person ("Bob", 0);
  rps_session_start_match (f.session, &request);
  fixture_throw (&f, "S");

  assert_shelf (f.path, "Bob-@rock open SR");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/editor/the-people-are-a-list-that-follows-edits",
                   test_the_people_are_a_list_that_follows_edits);
  g_test_add_func ("/editor/the-settings-follow-and-quick-undos-all-count",
                   test_the_settings_follow_and_quick_undos_all_count);
  g_test_add_func ("/editor/a-match-goes-on-under-a-new-name",
                   test_a_match_goes_on_under_a_new_name);
  g_test_add_func ("/editor/an-undo-that-fails-is-not-lost", test_an_undo_that_fails_is_not_lost);
  g_test_add_func ("/editor/an-edit-that-fails-changes-nothing",
                   test_an_edit_that_fails_changes_nothing);
  g_test_add_func ("/editor/an-import-says-what-it-added-and-can-be-undone",
                   test_an_import_says_what_it_added_and_can_be_undone);
  g_test_add_func ("/editor/the-match-on-screen-takes-what-an-import-adds-to-it",
                   test_the_match_on_screen_takes_what_an_import_adds_to_it);
  g_test_add_func ("/editor/an-import-mends-a-damaged-history",
                   test_an_import_mends_a_damaged_history);
  g_test_add_func ("/editor/a-slow-write-does-not-bring-a-name-back",
                   test_a_slow_write_does_not_bring_a_name_back);

  return g_test_run ();
}
