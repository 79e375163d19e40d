/* People across two histories. test-machines.c tries all of it at random. */

#include "shelf.h"
#include "store/register.h"
#include "store/sql.h"

typedef struct
{
  HistoryPath *here;
  HistoryPath *there;
} Pair;

static void
pair_clear (Pair *pair)
{
  history_path_free (pair->here);
  history_path_free (pair->there);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pair, pair_clear)

static Pair
copy_an_evening (void)
{
  Pair pair = { new_history_path (), new_history_path () };

  shelf_add (pair.here, RPS_MODE_DECIDER, "Ann", "Bobby", "PR");
  shelf_add (pair.here, RPS_MODE_DECIDER, "Bobby", "@rock", "PR");
  shelf_copy (pair.here, pair.there);

  return pair;
}

static void
assert_both_end_with (const Pair *pair, const char *people)
{
  for (guint order = 0; order < 2; order++)
    {
      g_auto (Pair) copies = { new_history_path (), new_history_path () };

      shelf_copy (order == 0 ? pair->here : pair->there, copies.here);
      shelf_copy (order == 0 ? pair->there : pair->here, copies.there);
      shelf_import (copies.here, copies.there, NULL);
      shelf_import (copies.there, copies.here, NULL);
      assert_people (copies.here, people);
      assert_people (copies.there, people);
    }
}

static void
test_a_renaming_reaches_matches_played_under_the_old_name (void)
{
  g_auto (Pair) pair = copy_an_evening ();

  shelf_change (pair.here, RPS_EDIT_RENAME, "Ann", "Anna");
  shelf_add (pair.there, RPS_MODE_DECIDER, "ANN", "@rock", "PR");
  assert_both_end_with (&pair, "Anna 2-0, Bobby 1-1");
}

static void
test_two_who_met_by_name_stay_one_through_a_renaming (void)
{
  g_auto (Pair) pair = copy_an_evening ();

  shelf_add (pair.here, RPS_MODE_DECIDER, "Cy", "@rock", "PR");
  shelf_add (pair.there, RPS_MODE_DECIDER, "Cy", "@rock", "SR");
  shelf_import (pair.here, pair.there, NULL);
  shelf_change (pair.there, RPS_EDIT_RENAME, "Cy", "Cyd");
  assert_both_end_with (&pair, "Ann 1-0, Bobby 1-1, Cyd 1-1");
}

static void
test_a_merge_is_imported_and_undone (void)
{
  g_auto (Pair) pair = copy_an_evening ();
  g_auto (RpsEdit) importing = { 0 };

  shelf_change (pair.there, RPS_EDIT_MERGE, "Bobby", "Ann");
  assert_both_end_with (&pair, "Ann 1-0");

  shelf_import (pair.here, pair.there, &importing);
  shelf_undo (pair.here, &importing);
  assert_people (pair.here, "Ann 1-0, Bobby 1-1");
}

static void
test_two_can_swap_names (void)
{
  g_auto (Pair) pair = copy_an_evening ();
  g_auto (RpsEdit) importing = { 0 };

  shelf_change (pair.there, RPS_EDIT_RENAME, "Ann", "Cy");
  shelf_change (pair.there, RPS_EDIT_RENAME, "Bobby", "Ann");
  shelf_change (pair.there, RPS_EDIT_RENAME, "Cy", "Bobby");

  g_assert_cmpuint (shelf_import (pair.here, pair.there, &importing).n_renamed, ==, 2);
  assert_shelf (pair.here, "Bobby-Ann first PR; Ann-@rock first PR");

  shelf_undo (pair.here, &importing);
  assert_shelf (pair.here, "Ann-Bobby first PR; Bobby-@rock first PR");
}

static void
test_forgetting_is_imported_and_undone (void)
{
  g_auto (Pair) pair = copy_an_evening ();
  g_auto (RpsEdit) importing = { 0 };

  shelf_change (pair.there, RPS_EDIT_FORGET, "Bobby", "");
  assert_both_end_with (&pair, "Ann 1-0");

  g_assert_cmpuint (shelf_import (pair.here, pair.there, &importing).n_forgotten, ==, 1);
  g_assert_false (shelf_mentions (pair.here, "obby"));

  shelf_undo (pair.here, &importing);
  assert_people (pair.here, "Ann 1-0, Bobby 1-1");
}

static void
test_someone_who_plays_on_elsewhere_loses_nothing_there (void)
{
  g_auto (Pair) pair = copy_an_evening ();

  shelf_add (pair.here, RPS_MODE_DECIDER, "Bobby", "@rock", "PR");
  shelf_change (pair.there, RPS_EDIT_FORGET, "Bobby", "");
  assert_both_end_with (&pair, "Ann 1-0, Bobby 2-1");
}

static void
test_nor_does_someone_who_goes_on_with_a_match (void)
{
  g_auto (Pair) pair = copy_an_evening ();
  g_autoptr (RpsEntry) entry = shelf_entry_new (RPS_MODE_DECIDER, "Cy", "@rock", "RR");

  shelf_save (pair.here, entry, NULL);
  shelf_copy (pair.here, pair.there);
  play_more (entry->match, "PR");
  shelf_save (pair.here, entry, NULL);
  shelf_change (pair.there, RPS_EDIT_FORGET, "Cy", "");
  assert_both_end_with (&pair, "Ann 1-0, Bobby 1-1, Cy 1-0");
}

static void
test_undoing_a_forgetting_outlasts_the_copy_that_had_it (void)
{
  g_auto (Pair) pair = copy_an_evening ();
  g_auto (RpsEdit) forgetting = shelf_edit (pair.here, RPS_EDIT_FORGET, "Bobby", "");

  shelf_copy (pair.here, pair.there);
  shelf_undo (pair.here, &forgetting);
  assert_both_end_with (&pair, "Ann 1-0, Bobby 1-1");
}

static void
test_the_later_face_and_a_shown_hand_move_with_the_history (void)
{
  g_auto (Pair) pair = copy_an_evening ();
  g_autoptr (RpsEntry) helped = shelf_entry_new (RPS_MODE_DECIDER, "Ann", "@rock", "PR");
  g_autoptr (RpsEntry) imported = NULL;
  g_autoptr (RpsStore) store = NULL;

  rps_match_help (helped->match);
  shelf_save (pair.there, helped, NULL);
  shelf_run (pair.here, "UPDATE people SET face = 1, faced = 2 * id");
  shelf_run (pair.there, "UPDATE people SET face = 2, faced = 3");
  shelf_import (pair.here, pair.there, NULL);

  store = shelf_open (pair.here);
  imported = rps_query_first (store, (RpsQuery){ RPS_ORDER_NEWEST });
  g_assert_true (rps_match_was_helped (imported->match));
  g_assert_cmpint (rps_sql_run (store, "SELECT group_concat(face, '') FROM people", ""), ==, 21);
}

static guint
read_face (const char *path, const char *folded)
{
  g_autoptr (RpsStore) store = shelf_open (path);
  g_autoptr (GHashTable) faces = rps_register_map_faces (store);

  return GPOINTER_TO_UINT (g_hash_table_lookup (faces, folded));
}

static void
choose_face (const char *path, const char *name, guint face)
{
  g_autoptr (RpsStore) store = shelf_open (path);
  RpsPlayer person = rps_player_person (name, 0);

  person.face = face;
  rps_register_set_face (store, &person);
  assert_store (store);
}

static void
assert_both_end_with_face (const Pair *pair, const char *folded, guint face)
{
  for (guint order = 0; order < 2; order++)
    {
      g_auto (Pair) copies = { new_history_path (), new_history_path () };

      shelf_copy (order == 0 ? pair->here : pair->there, copies.here);
      shelf_copy (order == 0 ? pair->there : pair->here, copies.there);
      shelf_import (copies.here, copies.there, NULL);
      shelf_import (copies.there, copies.here, NULL);
      g_assert_cmpuint (read_face (copies.here, folded), ==, face);
      g_assert_cmpuint (read_face (copies.there, folded), ==, face);
    }
}

static void
test_a_face_that_nobody_chose_outlasts_an_imported_renaming (void)
{
  g_auto (Pair) pair = copy_an_evening ();
  guint face = read_face (pair.here, "bobby");

  shelf_change (pair.there, RPS_EDIT_RENAME, "Bobby", "Bob");
  assert_both_end_with_face (&pair, "bob", face);
}

static void
test_whoever_is_merged_into_keeps_their_face_on_both (void)
{
  for (guint has_chosen = 0; has_chosen < 2; has_chosen++)
    {
      g_auto (Pair) pair = copy_an_evening ();
      guint face = read_face (pair.here, "bobby");

      if (has_chosen)
        choose_face (pair.here, "Ann", 7);
      shelf_import (pair.there, pair.here, NULL);
      shelf_change (pair.there, RPS_EDIT_MERGE, "Ann", "Bobby");
      assert_both_end_with_face (&pair, "bobby", face);
    }
}

static void
test_chosen_faces_are_imported_and_undone (void)
{
  g_auto (Pair) pair = copy_an_evening ();
  g_auto (RpsEdit) edit = { RPS_EDIT_IMPORT };
  guint face = read_face (pair.here, "ann");
  RpsImport import;

  choose_face (pair.there, "Ann", 7);
  choose_face (pair.there, "Cy", 8);
  import = shelf_import (pair.here, pair.there, &edit);
  g_assert_cmpuint (import.n_faces, ==, 1);
  g_assert_cmpuint (import.n_people, ==, 1);
  g_assert_cmpuint (read_face (pair.here, "ann"), ==, 7);
  g_assert_cmpuint (read_face (pair.here, "cy"), ==, 8);

  shelf_undo (pair.here, &edit);
  g_assert_cmpuint (read_face (pair.here, "ann"), ==, face);
  g_assert_cmpuint (read_face (pair.here, "cy"), ==, 0);
}

static void
test_someone_who_was_migrated_keeps_a_face (void)
{
  for (guint version = 1; version <= 3; version++)
    {
      g_auto (Pair) pair = { new_history_path (), new_history_path () };
      guint face;

      shelf_make_old (pair.here, version, "");
      shelf_make_old (pair.there, version, "");
      face = read_face (pair.here, "ann");
      g_assert_cmpuint (face, !=, 0);
      g_assert_cmpuint (read_face (pair.there, "ann"), ==, face);
      shelf_change (pair.here, RPS_EDIT_RENAME, "Ann", "Annette");
      assert_both_end_with_face (&pair, "annette", face);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/people/a-renaming-reaches-matches-played-under-the-old-name",
                   test_a_renaming_reaches_matches_played_under_the_old_name);
  g_test_add_func ("/people/two-who-met-by-name-stay-one-through-a-renaming",
                   test_two_who_met_by_name_stay_one_through_a_renaming);
  g_test_add_func ("/people/a-merge-is-imported-and-undone", test_a_merge_is_imported_and_undone);
  g_test_add_func ("/people/two-can-swap-names", test_two_can_swap_names);
  g_test_add_func ("/people/forgetting-is-imported-and-undone",
                   test_forgetting_is_imported_and_undone);
  g_test_add_func ("/people/someone-who-plays-on-elsewhere-loses-nothing-there",
                   test_someone_who_plays_on_elsewhere_loses_nothing_there);
  g_test_add_func ("/people/undoing-a-forgetting-outlasts-the-copy-that-had-it",
                   test_undoing_a_forgetting_outlasts_the_copy_that_had_it);
  g_test_add_func ("/people/the-later-face-and-a-shown-hand-move-with-the-history",
                   test_the_later_face_and_a_shown_hand_move_with_the_history);
  g_test_add_func ("/people/nor-does-someone-who-goes-on-with-a-match",
                   test_nor_does_someone_who_goes_on_with_a_match);
  g_test_add_func ("/people/a-face-that-nobody-chose-outlasts-an-imported-renaming",
                   test_a_face_that_nobody_chose_outlasts_an_imported_renaming);
  g_test_add_func ("/people/whoever-is-merged-into-keeps-their-face-on-both",
                   test_whoever_is_merged_into_keeps_their_face_on_both);
  g_test_add_func ("/people/chosen-faces-are-imported-and-undone",
                   test_chosen_faces_are_imported_and_undone);
  g_test_add_func ("/people/someone-who-was-migrated-keeps-a-face",
                   test_someone_who_was_migrated_keeps_a_face);

  return g_test_run ();
}
