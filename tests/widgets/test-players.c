#include "rig.h"
#include "views/players/past-match-view.h"
#include "views/players/people-list.h"

static void
open_person (Rig *rig, const char *name)
{
  rig_do (rig, "win.statistics");
  rig_wait_for (rig, name);
  rig_activate (rig, name);
}

static void
type_into (Rig *rig, const char *id, const char *text)
{
  gtk_widget_grab_focus (rig_find (rig, id));
  gtk_editable_set_text (rig_find (rig, id), text);
}

static void
answer_to_clearing (Rig *rig, const char *response)
{
  rig_do (rig, "win.clear-history");
  g_signal_emit_by_name (rig_get_dialog (rig), "response", response);
  rig_close_dialogs (rig);
  fixture_settle (&rig->model);
}

static void
test_with_no_rounds_it_says_what_will_come (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_do (&rig, "win.statistics");
  g_assert_true (rig_shows (&rig, "No Matches Yet"));
  rig_do (&rig, "win.back");
  g_assert_true (rig_shows (&rig, "Play"));
}

static void
test_only_ties_give_plain_figures (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_start (&rig, RPS_MODE_ROUNDS, 12, "rock");
  rig_throw (&rig, "RRRRRRRRRRRR");
  g_assert_true (rig_shows (&rig, "The match is a draw"));

  /* Only these throws are her own choice, and not an answer to a habit. */
  shelf_add (rig.model.path, RPS_MODE_FREE_PLAY, "Ann", "Bob",
             "SS SS SS SS SS SS SS SS SS SS SS SS");
  open_person (&rig, "Ann");
  g_assert_true (rig_shows (&rig, "You favour scissors."));
  g_assert_false (rig_shows (&rig, "You favour rock."));
  rig_activate (&rig, "Throws and Streaks");
  rig_wait_for (&rig, "0 wins · 24 ties · 0 losses");
  rig_wait_for (&rig, "100%, where chance would give 33%");

  for (guint i = 0; i < 3; i++)
    rig_do (&rig, "win.back");
  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "verdict_box")));
}

static void
test_an_older_match_is_continued_from_the_history (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_ROUNDS, "Ann", "A & <b>B", "PR PR RP");
  shelf_add (rig.model.path, RPS_MODE_ROUNDS, "Ann", "@rock", "PR");
  open_person (&rig, "Ann");
  rig_activate (&rig, "Matches");

  rig_activate (&rig, "2–1 so far against A & <b>B");
  g_assert_true (rig_shows (&rig, "3. Point to A & <b>B"));
  rig_activate (&rig, "Continue the Match");
  g_assert_true (rig_shows (&rig, "Round 4 of 10"));
}

static void
test_forgetting_has_undo (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_DECIDER, "<b>&_B", "Ann", "SR");
  rig_start (&rig, RPS_MODE_ROUNDS, 10, "rock");
  rig_throw (&rig, "P");

  rig_do (&rig, "win.statistics");
  answer_to_clearing (&rig, "cancel");
  g_assert_true (rig_shows (&rig, "2 Players"));
  answer_to_clearing (&rig, "destructive");
  g_assert_true (rig_shows (&rig, "No Matches Yet"));
  rig_do (&rig, "win.back");
  rig_do (&rig, "default.activate");
  rig_do (&rig, "win.statistics");
  rig_do (&rig, "win.undo");
  assert_shelf (rig.model.path, "<b>&_B-Ann second SR; Ann-@rock open PR");

  open_person (&rig, "Ann");
  rig_activate (&rig, "Forget");
  g_assert_true (rig_shows (&rig, "1 Player"));
  rig_wait_for (&rig, "Forgot Ann");
  rig_activate (&rig, "<b>&_B");
  g_assert_true (rig_shows (&rig, "Forgotten Player"));

  rig_do (&rig, "win.new-match");
  g_assert_false (gtk_widget_get_visible (rig_find (&rig, "continue_button")));
  g_assert_cmpstr (gtk_editable_get_text (rig_find (&rig, "first_name")), ==, "");
}

static void
test_a_result_shows_the_standing_record (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Bob", "Ann", "PR");
  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Ann", "Bob", "SR");
  rig_start (&rig, RPS_MODE_BEST_OF, 1, NULL);
  rig_throw (&rig, "P>R");

  g_assert_true (rig_shows (&rig, "All time: 1–2"));
}

static void
test_undo_is_in_reach_beside_a_long_name (void)
{
  g_auto (Rig) rig = rig_open ();
  graphene_rect_t bounds;
  GtkWidget *toast;

  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Maximiliane Wilhelmina von Hohenzollern", "Bob",
             "RP");
  rig_reopen (&rig);
  gtk_window_set_default_size (GTK_WINDOW (rig.window), 360, 600);
  while (gtk_widget_get_width (GTK_WIDGET (rig.window)) > 360)
    rig_wait (20);
  open_person (&rig, "Maximiliane Wilhelmina von Hohenzollern");
  rig_activate (&rig, "Forget");

  toast = gtk_widget_get_last_child (rig_find (&rig, "toasts"));
  while (gtk_widget_get_width (toast) == 0)
    rig_wait (20);
  g_assert_true (gtk_widget_compute_bounds (toast, GTK_WIDGET (rig.window), &bounds));
  g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=, 360);
}

static void
test_renaming_onto_a_known_name_offers_the_merge (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Anm", "@rock", "PR");
  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Ann", "@rock", "SR");
  open_person (&rig, "Anm");
  rig_activate (&rig, "Rename");
  type_into (&rig, "entry", "Amy");
  rig_do (&rig, "default.activate");
  g_assert_true (rig_shows (&rig, "Amy"));
  g_assert_true (rig_shows (&rig, "Renamed Anm to Amy"));

  rig_activate (&rig, "Rename");
  type_into (&rig, "entry", "ann");
  g_signal_emit_by_name (rig_find (&rig, "entry"), "entry-activated");
  assert_people (rig.model.path, "Amy 1-0, Ann 0-1");
  rig_activate (&rig, "Merge into Ann");
  g_assert_true (rig_shows (&rig, "Ann"));
  assert_people (rig.model.path, "Ann 1-1");

  rig_do (&rig, "win.undo");
  rig_do (&rig, "win.undo");
  rig_wait_for (&rig, "Amy is called Anm again");
  assert_people (rig.model.path, "Anm 1-0, Ann 0-1");
}

static void
test_a_person_is_merged_into_one_from_a_list (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Işık", "ışık", "PR");
  open_person (&rig, "ışık");
  rig_activate (&rig, "Merge into Another Player");
  g_assert_false (rig_shows (&rig, "ışık"));
  rig_activate (&rig, "Işık");

  rig_wait_for (&rig, "Merged ışık into Işık");
  assert_people (rig.model.path, "Işık 0-0");

  rig_activate (&rig, "Matches");
  g_assert_true (rig_shows (&rig, "1–0 between players who were merged"));
}

static void
test_an_undo_that_takes_the_person_away_leaves_their_page (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_add (other, RPS_MODE_DECIDER, "Di", "@rock", "PR");
  rps_editor_import (rig.model.editor, other);
  open_person (&rig, "Di");
  rig_do (&rig, "win.undo");

  g_assert_true (rig_shows (&rig, "No Matches Yet"));
  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "play_button")));
}

static void
assert_first_row (Rig *rig, guint sort, const char *name)
{
  g_autoptr (GVariant) target = NULL;

  gtk_widget_activate_action (rig_get_view (rig), "sort.by", "u", sort);
  g_object_get (gtk_list_box_get_row_at_index (rig_find (rig, "list"), 0), "action-target", &target,
                NULL);
  g_assert_cmpstr (g_variant_get_string (target, NULL), ==, name);
}

static void
test_many_people_are_sorted_and_searched (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add_many (rig.model.path, 61);
  shelf_add_tournament (rig.model.path, 1, "Zoë Ann Bob");
  shelf_add_to_tournament (rig.model.path, 1, "Zoë", "Ann");
  shelf_add_to_tournament (rig.model.path, 1, "Zoë", "Bob");
  shelf_run (rig.model.path, "UPDATE matches SET started = started + 1 WHERE id = 8");
  rig_do (&rig, "win.statistics");

  assert_first_row (&rig, RPS_SORT_NAME, "Ann");
  assert_first_row (&rig, RPS_SORT_WINS, "Guest 0");
  assert_first_row (&rig, RPS_SORT_TITLES, "Zoë");

  type_into (&rig, "search", "guest 7");
  while (rig_shows (&rig, "Zoë"))
    rig_wait (10);
  assert_first_row (&rig, RPS_SORT_RECENT, "Guest 7");

  type_into (&rig, "search", "q");
  rig_wait_for (&rig, "Nobody has such a name");

  type_into (&rig, "search", "zoe");
  g_signal_emit_by_name (rig_find (&rig, "search"), "activate");
  rig_wait_for (&rig, "1 title");
}

static void
test_a_name_entry_suggests_and_does_not_rename (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Zoë", "Ann", "PR");
  rig_reopen (&rig);
  type_into (&rig, "first_name", "zo");
  rig_activate (&rig, "Zoë");

  g_assert_cmpstr (gtk_editable_get_text (rig_find (&rig, "first_name")), ==, "Zoë");
  g_assert_false (rig_shows (&rig, "Zoë"));
  assert_people (rig.model.path, "Ann 0-1, Zoë 1-0");
}

static void
test_the_list_comes_when_a_lock_ends (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsStore *other;

  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Bob", "@rock", "PR");
  other = fixture_lock (&rig.model);
  rig_do (&rig, "win.statistics");
  g_assert_true (rig_shows (&rig, "It cannot be read just now."));

  rps_store_close (other);
  fixture_reload (&rig.model);
  g_assert_true (rig_shows (&rig, "Bob"));
}

static GBytes *
draw_gauge (Rig *rig)
{
  GtkWidget *gauge = rig_find (rig, "gauge");
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (gauge)->snapshot (gauge, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);

  return gsk_render_node_serialize (node);
}

/* A match that is read from the history may be given the address of the last one. */
static void
test_a_past_match_is_not_taken_for_the_next_round_of_another (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autoptr (RpsEntry) entry = shelf_entry_new (RPS_MODE_ROUNDS, "Ann", "Bob", "PR");
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) again = NULL;

  shelf_add (rig.model.path, RPS_MODE_ROUNDS, "Ann", "@rock", "PR");
  open_person (&rig, "Ann");
  rig_activate (&rig, "Matches");
  rig_activate (&rig, "1–0 so far against Always Rock");
  gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));

  rig_set_animations (TRUE);
  rps_past_match_view_set_entry (rig_get_view (&rig), entry);
  play_more (entry->match, "PR");
  rps_past_match_view_set_entry (rig_get_view (&rig), entry);
  gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));
  first = draw_gauge (&rig);
  rps_past_match_view_set_entry (rig_get_view (&rig), entry);
  again = draw_gauge (&rig);

  g_assert_true (g_bytes_equal (first, again));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/players/with-no-rounds-it-says-what-will-come",
                   test_with_no_rounds_it_says_what_will_come);
  g_test_add_func ("/players/only-ties-give-plain-figures", test_only_ties_give_plain_figures);
  g_test_add_func ("/players/an-older-match-is-continued-from-the-history",
                   test_an_older_match_is_continued_from_the_history);
  g_test_add_func ("/players/forgetting-has-undo", test_forgetting_has_undo);
  g_test_add_func ("/players/a-result-shows-the-standing-record",
                   test_a_result_shows_the_standing_record);
  g_test_add_func ("/players/undo-is-in-reach-beside-a-long-name",
                   test_undo_is_in_reach_beside_a_long_name);
  g_test_add_func ("/players/renaming-onto-a-known-name-offers-the-merge",
                   test_renaming_onto_a_known_name_offers_the_merge);
  g_test_add_func ("/players/a-person-is-merged-into-one-from-a-list",
                   test_a_person_is_merged_into_one_from_a_list);
  g_test_add_func ("/players/an-undo-that-takes-the-person-away-leaves-their-page",
                   test_an_undo_that_takes_the_person_away_leaves_their_page);
  g_test_add_func ("/players/many-people-are-sorted-and-searched",
                   test_many_people_are_sorted_and_searched);
  g_test_add_func ("/players/a-name-entry-suggests-and-does-not-rename",
                   test_a_name_entry_suggests_and_does_not_rename);
  g_test_add_func ("/players/the-list-comes-when-a-lock-ends",
                   test_the_list_comes_when_a_lock_ends);
  g_test_add_func ("/players/a-past-match-is-not-taken-for-the-next-round-of-another",
                   test_a_past_match_is_not_taken_for_the_next_round_of_another);

  return g_test_run ();
}
