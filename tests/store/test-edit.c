#include "shelf.h"

#define EVENING "Anm-Bob first PR; Cyrano-Anm first SP; Cyrano-@rock second SR; Bob-Cyrano open RR"

static HistoryPath *
new_evening (void)
{
  HistoryPath *path = new_history_path ();

  shelf_add (path, RPS_MODE_DECIDER, "Anm", "Bob", "PR");
  shelf_add (path, RPS_MODE_DECIDER, "Cyrano", "Anm", "SP");
  shelf_add (path, RPS_MODE_DECIDER, "Cyrano", "@rock", "SR");
  shelf_add (path, RPS_MODE_DECIDER, "Bob", "Cyrano", "RR");

  return path;
}

static void
test_a_new_name_stays_and_is_undone_with_what_was_played_since (void)
{
  g_autoptr (HistoryPath) path = new_evening ();
  g_auto (RpsEdit) edit = shelf_edit (path, RPS_EDIT_RENAME, "Anm", "Ann");

  shelf_add (path, RPS_MODE_DECIDER, "ANN", "@rock", "PR");
  assert_people (path, "Ann 2-1, Bob 0-1, Cyrano 1-1");

  shelf_add (path, RPS_MODE_DECIDER, "Anm", "@rock", "PR");
  shelf_undo (path, &edit);
  shelf_add (path, RPS_MODE_DECIDER, "ANM", "@rock", "RR");
  assert_people (path, "ANM 3-1, Bob 0-1, Cyrano 1-1");
}

static void
test_matches_between_two_who_are_merged_count_for_nobody (void)
{
  g_autoptr (HistoryPath) path = new_evening ();
  g_auto (RpsEdit) edit = shelf_edit (path, RPS_EDIT_MERGE, "Anm", "Bob");

  assert_shelf (
      path, "Bob-Bob first PR; Cyrano-Bob first SP; Cyrano-@rock second SR; Bob-Cyrano open RR");
  assert_people (path, "Bob 0-1, Cyrano 1-1");

  shelf_add (path, RPS_MODE_DECIDER, "Bob", "@rock", "PR");
  shelf_undo (path, &edit);
  assert_shelf (path, EVENING "; Bob-@rock first PR");
}

static void
test_rivals_keep_their_records_and_the_name_is_gone (void)
{
  g_autoptr (HistoryPath) path = new_evening ();
  g_auto (RpsEdit) edit = shelf_edit (path, RPS_EDIT_FORGET, "Cyrano", "");
  g_autoptr (RpsStore) store = shelf_open (path);

  assert_shelf (path, "Anm-Bob first PR; -Anm first SP; Bob- open RR");
  assert_people (path, "Anm 1-1, Bob 0-1");
  g_assert_false (shelf_mentions (path, "yrano"));
  g_assert_null (rps_query_first (store, (RpsQuery){ RPS_ORDER_UNFINISHED }));

  shelf_undo (path, &edit);
  assert_shelf (path, EVENING);
}

static void
test_two_forgettings_are_undone_in_order (void)
{
  g_autoptr (HistoryPath) path = new_evening ();
  g_auto (RpsEdit) first = shelf_edit (path, RPS_EDIT_FORGET, "Cyrano", "");
  g_auto (RpsEdit) second = shelf_edit (path, RPS_EDIT_FORGET, "Bob", "");

  assert_shelf (path, "Anm- first PR; -Anm first SP");
  shelf_add (path, RPS_MODE_DECIDER, "Cyrano", "@rock", "PR");

  shelf_undo (path, &second);
  shelf_undo (path, &first);
  assert_shelf (path, EVENING "; Cyrano-@rock first PR");
  assert_people (path, "Anm 1-1, Bob 0-1, Cyrano 2-1");
}

static void
test_undoing_leaves_another_file_in_its_place_intact (void)
{
  g_autoptr (HistoryPath) path = new_evening ();
  g_autoptr (HistoryPath) other = new_history_path ();
  g_auto (RpsEdit) edit = shelf_edit (path, RPS_EDIT_FORGET, "Cyrano", "");

  shelf_add (other, RPS_MODE_DECIDER, "Di", "Ed", "PR");
  shelf_copy (other, path);
  shelf_undo (path, &edit);

  assert_shelf (path, "Di-Ed first PR; Cyrano-@rock second SR");
}

static void
test_a_tournament_goes_on_without_someone (void)
{
  static const char *const cases[][2] = { { "Ann", "Cy-Di" },
                                          { "Bob", "Cy-Di" },
                                          { "Cy", "Ann-Di" } };
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_add_tournament (path, 1, "Ann Bob Cy Di");
  shelf_add_to_tournament (path, 1, "Ann", "Bob");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (RpsEdit) edit = shelf_edit (path, RPS_EDIT_FORGET, cases[i][0], "");

      assert_stored_tournament (path, cases[i][1]);
      shelf_undo (path, &edit);
      assert_stored_tournament (path, "Cy-Di");
    }
}

static void
test_merged_entrants_do_not_play_each_other (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_auto (RpsEdit) edit = { 0 };

  shelf_add_tournament (path, 1, "Ann Anm Cy");
  edit = shelf_edit (path, RPS_EDIT_MERGE, "Anm", "Ann");

  assert_stored_tournament (path, "Ann-Cy");

  shelf_undo (path, &edit);
  assert_stored_tournament (path, "Ann-Anm");
}

static void
test_clearing_leaves_no_name_and_can_be_undone (void)
{
  g_autoptr (HistoryPath) path = new_evening ();
  g_auto (RpsEdit) edit = { 0 };

  shelf_add_tournament (path, 1, "Anm Bob Cyrano");
  edit = shelf_edit (path, RPS_EDIT_CLEAR, "", "");
  assert_people (path, "");
  g_assert_false (shelf_mentions (path, "yrano"));

  shelf_undo (path, &edit);
  assert_shelf (path, EVENING);
  assert_stored_tournament (path, "Anm-Bob");
}

static void
test_any_edits_are_undone_in_reverse (void)
{
  static const char *const names[] = {
    "Ann", "Guest 1", "Guest 2", "Guest 3", "Guest 4", "Guest 5"
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_add_many (path, 6);
  shelf_add_tournament (path, 1, "Ann Bob Cy");
  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_add_to_tournament (path, 1, "Ann", "Cy");

  for (guint run = 0; run < 10; run++)
    {
      g_autofree char *matches = shelf_describe (path);
      g_autofree char *people = shelf_describe_people (path);
      RpsEdit edits[4];

      for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
        {
          RpsEditKind kind = g_rand_int_range (rand, 0, RPS_EDIT_CLEAR);
          g_autofree char *fresh = g_strdup_printf ("New %u", i);

          edits[i] = shelf_edit (
              path, kind, names[(run + i) % G_N_ELEMENTS (names)],
              kind == RPS_EDIT_RENAME ? fresh : names[(run + i + 1) % G_N_ELEMENTS (names)]);
        }

      for (guint i = G_N_ELEMENTS (edits); i-- > 0; rps_edit_clear (&edits[i]))
        shelf_undo (path, &edits[i]);
      assert_shelf (path, matches);
      assert_people (path, people);
    }
}

static void
test_a_match_that_is_here_again_comes_back_whole (void)
{
  static const char *const cases[][2] = { { "", "Ann-@rock open PR SR" },
                                          { "SR PR", "Ann-@rock open PR SR PR" },
                                          { "RR", "Ann-@rock open PR SR; Ann-@rock open PR RR" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();
      g_autoptr (RpsEntry) entry = shelf_entry_new (RPS_MODE_FREE_PLAY, "Ann", "@rock", "PR");
      g_autoptr (RpsEntry) restored = rps_entry_copy (entry);
      g_auto (RpsEdit) edit = { 0 };

      play_more (entry->match, "SR");
      shelf_save (path, entry, NULL);
      edit = shelf_edit (path, RPS_EDIT_CLEAR, "", "");
      play_more (restored->match, cases[i][0]);
      shelf_save (path, restored, NULL);

      shelf_undo (path, &edit);
      assert_shelf (path, cases[i][1]);
    }
}

static void
test_a_title_won_while_someone_was_away_stays (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_auto (RpsEdit) edit = { 0 };

  shelf_add_tournament (path, 1, "Ann Bob Cy Di");
  edit = shelf_edit (path, RPS_EDIT_FORGET, "Bob", "");
  shelf_add_to_tournament (path, 1, "Cy", "Di");
  shelf_add_to_tournament (path, 1, "Ann", "Cy");

  shelf_undo (path, &edit);
  assert_people (path, "Ann 1-0*, Bob 0-0, Cy 1-1, Di 0-1");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/edit/a-new-name-stays-and-is-undone-with-what-was-played-since",
                   test_a_new_name_stays_and_is_undone_with_what_was_played_since);
  g_test_add_func ("/edit/matches-between-two-who-are-merged-count-for-nobody",
                   test_matches_between_two_who_are_merged_count_for_nobody);
  g_test_add_func ("/edit/rivals-keep-their-records-and-the-name-is-gone",
                   test_rivals_keep_their_records_and_the_name_is_gone);
  g_test_add_func ("/edit/two-forgettings-are-undone-in-order",
                   test_two_forgettings_are_undone_in_order);
  g_test_add_func ("/edit/undoing-leaves-another-file-in-its-place-intact",
                   test_undoing_leaves_another_file_in_its_place_intact);
  g_test_add_func ("/edit/a-tournament-goes-on-without-someone",
                   test_a_tournament_goes_on_without_someone);
  g_test_add_func ("/edit/merged-entrants-do-not-play-each-other",
                   test_merged_entrants_do_not_play_each_other);
  g_test_add_func ("/edit/clearing-leaves-no-name-and-can-be-undone",
                   test_clearing_leaves_no_name_and_can_be_undone);
  g_test_add_func ("/edit/any-edits-are-undone-in-reverse", test_any_edits_are_undone_in_reverse);
  g_test_add_func ("/edit/a-match-that-is-here-again-comes-back-whole",
                   test_a_match_that_is_here_again_comes_back_whole);
  g_test_add_func ("/edit/a-title-won-while-someone-was-away-stays",
                   test_a_title_won_while_someone_was_away_stays);

  return g_test_run ();
}
