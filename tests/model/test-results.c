/* A result stays put, whatever else uses the history's file. */

#include "fixture.h"

#define OVERTAKEN                                                                                  \
  "That match has already been decided or changed elsewhere. These are the standings now.\n"

static Fixture
begin (const char *names)
{
  Fixture f = fixture_open ();

  shelf_add_tournament (f.path, 1, names);
  fixture_reload (&f);

  return f;
}

static void
test_a_tournament_under_way_is_saved_whole_in_an_older_file (void)
{
  for (guint has_the_draw = 0; has_the_draw < 2; has_the_draw++)
    {
      g_auto (Fixture) f = begin ("Ann Bob Cy Di");
      g_autoptr (HistoryPath) yesterday = new_history_path ();

      if (has_the_draw)
        shelf_copy (f.path, yesterday);
      shelf_add (yesterday, RPS_MODE_DECIDER, "Ed", "@rock", "PR");
      fixture_play_next (&f, "P>R ");
      shelf_copy (yesterday, f.path);

      fixture_play_next (&f, "P>R ");
      assert_stored_tournament (f.path, "Ann-Cy");
      assert_people (f.path, "Ann 1-0, Bob 0-1, Cy 1-0, Di 0-1, Ed 1-0");

      shelf_copy (yesterday, f.path);
      fixture_restart (&f);
      assert_people (f.path, "Ann 1-0, Bob 0-1, Cy 1-0, Di 0-1, Ed 1-0");
    }
}

static void
test_a_file_that_is_replaced_during_the_final_gets_it_all (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy");
  g_autoptr (HistoryPath) yesterday = new_history_path ();

  shelf_copy (f.path, yesterday);
  fixture_play_next (&f, "P>R ");
  fixture_play_next (&f, "R>R ");
  shelf_copy (yesterday, f.path);
  fixture_throw (&f, "P>R ");

  assert_people (f.path, "Ann 2-0*, Bob 0-1, Cy 0-1");
  g_assert_cmpstr (f.notices->str, ==, "");
}

static void
test_a_clearing_by_another_instance_stands (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy");

  fixture_play_next (&f, "P>R ");
  shelf_change (f.path, RPS_EDIT_CLEAR, "", "");
  fixture_restart (&f);
  assert_people (f.path, "");
}

/* The other instance ends the final before this one's begins, in its midst, or just before its end.
 */
static void
test_the_second_to_play_a_final_is_told_that_it_is_decided (void)
{
  static const char *const cases[][3] = {
    { NULL, "", "Ann 2-0*, Bob 0-1, Cy 0-1" },
    { "R>R ", "S>S ", "Ann 2-0*, Bob 0-1, Cy 0-1" },
    { "", "R>P ", "Ann 2-1*, Bob 0-1, Cy 1-1" },
    { "R>R ", "R>P ", "Ann 2-1*, Bob 0-1, Cy 1-1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Fixture) f = begin ("Ann Bob Cy");

      fixture_play_next (&f, "P>R ");
      if (cases[i][0] != NULL)
        fixture_play_next (&f, cases[i][0]);

      shelf_add_to_tournament (f.path, 1, "Ann", "Cy");
      if (cases[i][0] == NULL)
        rps_session_start_next_match (f.session);
      fixture_settle (&f);
      fixture_throw (&f, cases[i][1]);

      g_assert_cmpstr (f.notices->str, ==, OVERTAKEN);
      g_assert_null (fixture_get_game (&f));
      assert_tournament (rps_session_get_tournament (f.session), "1 Ann, 2 Cy, 3 Bob");
      assert_people (f.path, cases[i][2]);
    }
}

static void
test_a_match_of_an_earlier_tournament_still_counts_for_it (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy");

  fixture_play_next (&f, "P>R ");
  fixture_play_next (&f, "R>R ");
  rps_session_start_tournament (f.session,
                                &(RpsRequest){ RPS_COMPANY_GROUP, .roster = roster_of ("X Y Z") });
  g_assert_true (fixture_resume (&f));
  fixture_throw (&f, "R>P ");

  assert_people (f.path, "Ann 1-1, Bob 0-1, Cy 1-0*, X 0-0, Y 0-0, Z 0-0");
}

static void
test_undo_keeps_to_its_scope (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy Di");

  fixture_edit (&f, RPS_EDIT_WITHDRAW, "Di", NULL);
  g_assert_false (rps_editor_can_undo (f.editor, RPS_SCOPE_PEOPLE));
  fixture_edit (&f, RPS_EDIT_RENAME, "Ann", "Anna");
  g_assert_false (rps_editor_can_undo (f.editor, RPS_SCOPE_TOURNAMENT));
  fixture_edit (&f, RPS_EDIT_WITHDRAW, "Bob", NULL);

  rps_editor_undo (f.editor, RPS_SCOPE_PEOPLE);
  fixture_settle (&f);
  assert_stored_tournament (f.path, "Ann-Cy");

  rps_editor_undo (f.editor, RPS_SCOPE_TOURNAMENT);
  fixture_settle (&f);
  assert_stored_tournament (f.path, "Ann-Bob");
}

static void
assert_names (Fixture *f, const char *first, const char *second)
{
  assert_takes (rps_settings_dup_name (f->settings, RPS_SIDE_FIRST), first);
  assert_takes (rps_settings_dup_name (f->settings, RPS_SIDE_SECOND), second);
}

static void
test_the_match_and_the_settings_follow_names_that_an_import_swaps (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (HistoryPath) other = new_history_path ();

  rps_settings_set_name (f.settings, RPS_SIDE_SECOND, "Bob");
  fixture_play (&f, NULL, "P>R ");
  shelf_copy (f.path, other);
  shelf_change (other, RPS_EDIT_RENAME, "Bob", "Cy");
  shelf_change (other, RPS_EDIT_RENAME, "Ann", "Bob");
  shelf_change (other, RPS_EDIT_RENAME, "Cy", "Ann");

  rps_editor_import (f.editor, other);
  fixture_settle (&f);
  assert_names (&f, "Bob", "Ann");
  g_assert_cmpstr (rps_match_get_setup (fixture_get_match (&f))->players[RPS_SIDE_FIRST].name, ==,
                   "Bob");

  fixture_undo (&f);
  fixture_throw (&f, "S>R ");
  assert_names (&f, "Ann", "Bob");
  assert_shelf (f.path, "Ann-Bob open PR SR");
}

static void
test_a_match_that_begins_during_an_import_takes_its_new_name (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (HistoryPath) other = new_history_path ();
  g_autoptr (RpsEntry) entry = shelf_entry_new (RPS_MODE_DECIDER, "Ann", "@rock", "PR");

  shelf_add (f.path, RPS_MODE_DECIDER, "Ann", "@rock", "PR");
  shelf_copy (f.path, other);
  shelf_change (other, RPS_EDIT_RENAME, "Ann", "Anna");

  rps_editor_import (f.editor, other);
  while (rps_history_is_valid (f.history))
    g_main_context_iteration (NULL, TRUE);
  rps_history_save (f.history, entry);
  fixture_settle (&f);

  assert_people (f.path, "Anna 2-0");
}

static void
test_an_import_makes_its_regular_the_first_player_unless_one_is_chosen (void)
{
  for (guint is_chosen = 0; is_chosen < 2; is_chosen++)
    {
      g_auto (Fixture) f = fixture_open ();
      g_autoptr (HistoryPath) backup = new_history_path ();

      if (!is_chosen)
        g_settings_reset (f.settings, "first-name");
      shelf_beat_all_but (backup, "Robin", "climber");
      shelf_add (backup, RPS_MODE_DECIDER, "Visitor", "@rock", "PR");

      rps_editor_import (f.editor, backup);
      fixture_settle (&f);
      assert_names (&f, is_chosen ? "Ann" : "Robin", "");
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/results/a-tournament-under-way-is-saved-whole-in-an-older-file",
                   test_a_tournament_under_way_is_saved_whole_in_an_older_file);
  g_test_add_func ("/results/a-file-that-is-replaced-during-the-final-gets-it-all",
                   test_a_file_that_is_replaced_during_the_final_gets_it_all);
  g_test_add_func ("/results/the-second-to-play-a-final-is-told-that-it-is-decided",
                   test_the_second_to_play_a_final_is_told_that_it_is_decided);
  g_test_add_func ("/results/a-match-of-an-earlier-tournament-still-counts-for-it",
                   test_a_match_of_an_earlier_tournament_still_counts_for_it);
  g_test_add_func ("/results/undo-keeps-to-its-scope", test_undo_keeps_to_its_scope);
  g_test_add_func ("/results/the-match-and-the-settings-follow-names-that-an-import-swaps",
                   test_the_match_and_the_settings_follow_names_that_an_import_swaps);
  g_test_add_func ("/results/an-import-makes-its-regular-the-first-player-unless-one-is-chosen",
                   test_an_import_makes_its_regular_the_first_player_unless_one_is_chosen);
  g_test_add_func ("/results/a-clearing-by-another-instance-stands",
                   test_a_clearing_by_another_instance_stands);
  g_test_add_func ("/results/a-match-that-begins-during-an-import-takes-its-new-name",
                   test_a_match_that_begins_during_an_import_takes_its_new_name);

  return g_test_run ();
}
