#include "rig.h"
#include "widgets/match/hands.h"

static const char *
get_opponent (Rig *rig)
{
  return rps_opponent_kind_get_id (
      rps_match_get_setup (rig_get_match (rig))->players[RPS_SIDE_SECOND].opponent);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_the_first_match_is_the_easiest_and_leads_on (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_do (&rig, "default.activate");
  g_assert_cmpstr (get_opponent (&rig), ==, "climber");
  fixture_score (&rig.model, "twwwww");
  g_assert_true (gtk_widget_is_visible (rig_find (&rig, "stars")));
  g_signal_emit_by_name (rig_find (&rig, "rounds_button"), "clicked");
  g_assert_nonnull (rig_get_dialog (&rig));
  rig_close_dialogs (&rig);

  rig_activate (&rig, "Next: Slider");
  g_assert_cmpstr (get_opponent (&rig), ==, "slider");
  fixture_score (&rig.model, "lllll");
  g_assert_false (gtk_widget_is_visible (rig_find (&rig, "stars")));
  g_assert_false (gtk_widget_is_visible (rig_find (&rig, "next_button")));
  g_assert_true (rig_shows (&rig, "New Match"));
  g_assert_true (gtk_widget_get_mapped (rig_find (&rig, "strip")));
}

static void
test_the_last_one_beaten_brings_the_parade (void)
{
  g_auto (Rig) rig = rig_open ();

  for (guint i = RPS_LADDER_FOOT + 1; !rps_opponent_kind_is_master (rps_opponent_kind_at (i)); i++)
    {
      g_autofree char *id =
          g_strconcat ("@", rps_opponent_kind_get_id (rps_opponent_kind_at (i)), NULL);

      shelf_add (rig.model.path, RPS_MODE_TUG_OF_WAR, "Ann", id, "PR PR PR PR PR");
    }
  rig_resize (&rig, 360, 600);
  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 5, "climber");
  fixture_score (&rig.model, "wwwww");
  g_assert_true (rig_shows (&rig, "The crown is yours!"));
  g_assert_true (rig_shows (&rig, "Next: Chameleon"));
  g_assert_nonnull (adw_bin_get_child (rig_find (&rig, "parade")));
  g_assert_cmpint (gtk_widget_get_width (rig_get_view (&rig)), <=, 360);

  rig_do (&rig, "match.rematch");
  g_assert_null (adw_bin_get_child (rig_find (&rig, "parade")));
  g_assert_true (gtk_widget_get_mapped (rig_find (&rig, "hands")));
}

static void
test_the_start_view_follows_the_persons_puzzle (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_do (&rig, "win.puzzle");
  fixture_settle (&rig.model);
  fixture_score (&rig.model, "wwwwwwwttl");
  rig_do (&rig, "win.new-match");
  rig_wait_for (&rig, "Round 11 of 20");

  rig_do (&rig, "win.puzzle");
  fixture_settle (&rig.model);
  fixture_score (&rig.model, "wwwwwwwttl");
  rig_do (&rig, "win.new-match");
  rig_wait_for (&rig, "14 of 20 · 1-day streak");

  fake_clock_advance (12 * 3600 * 1000);
  g_assert_true (rig_shows (&rig, "1-day streak"));

  gtk_editable_set_text (rig_find (&rig, "first_name"), "Bob");
  fixture_settle (&rig.model);
  g_assert_false (rig_shows (&rig, "1-day streak"));
}

static void
test_a_finished_puzzle_can_be_seen_and_copied_again (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autofree char *text = NULL;

  rig_do (&rig, "win.puzzle");
  fixture_settle (&rig.model);
  fixture_score (&rig.model, "wllllllllllllllllllw");
  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 5, "rock");
  fixture_score (&rig.model, "wwwww");

  rig_do (&rig, "win.puzzle");
  rig_wait_for (&rig, "1-day streak");
  g_assert_true (rig_shows (&rig, "2 of 20"));
  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "verdict_box")));
  g_assert_false (gtk_widget_is_visible (rig_find (&rig, "stars")));

  rig_activate (&rig, "Copy Result");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (rig.window)), NULL,
                                 on_pasted, &text);
  while (text == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (g_pattern_match_simple ("Roshambo puzzle *: 2 of 20\n🟦🟧*🟧🟦", text));
}

static void
test_the_ladder_shows_how_far_one_has_come_and_chooses (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_beat_all_but (rig.model.path, "Ann", "hustler");
  rig_activate (&rig, "All Opponents");
  rig_wait_for (&rig, "11 of 11");
  g_assert_true (rig_shows (&rig, "2 of 3"));
  g_assert_true (rig_shows (&rig, "Three stars from each master win their crown"));

  fixture_edit (&rig.model, RPS_EDIT_FORGET, "Ann", NULL);
  rig_wait_for (&rig, "0 of 11");

  rig_activate (&rig, "Random");
  rig_do (&rig, "default.activate");
  g_assert_cmpstr (get_opponent (&rig), ==, "random");
}

static void
test_the_calendar_has_each_days_result_and_opens_it (void)
{
  g_auto (Rig) rig = rig_open ();

  fixture_start_puzzle (&rig.model, 20261130);
  fixture_score (&rig.model, "wwwwwwwwwwwwwwwwwwwl");
  rig_do (&rig, "win.puzzle");
  fixture_score (&rig.model, "wwwwwwwttlwwwwwwwttl");
  rig_do (&rig, "win.calendar");
  rig_wait_for (&rig, "1-day streak · Best streak: 1 day");
  g_assert_true (rig_shows (&rig, "December 2026"));
  g_assert_cmpstr (gtk_widget_get_tooltip_text (gtk_root_get_focus (GTK_ROOT (rig.window))), ==,
                   "14 of 20 · Solved in 1");
  g_assert_false (gtk_widget_is_sensitive (
      gtk_widget_get_next_sibling (gtk_root_get_focus (GTK_ROOT (rig.window)))));

  fake_clock_advance (12 * 3600 * 1000);
  g_assert_true (gtk_widget_is_sensitive (
      gtk_widget_get_next_sibling (gtk_root_get_focus (GTK_ROOT (rig.window)))));

  rig_do (&rig, "calendar.previous");
  g_assert_true (rig_shows (&rig, "November 2026"));
  rig_activate (&rig, "30");
  rig_wait_for (&rig, "19 of 20");

  rig_do (&rig, "win.calendar");
  fixture_edit (&rig.model, RPS_EDIT_FORGET, "Ann", NULL);
  g_assert_true (rig_shows (&rig, "Play"));
}

static GBytes *
look_at (GtkWidget *widget)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);

  return gsk_render_node_serialize (node);
}

static gboolean
ends_with_a_crown (const char *outcomes)
{
  g_auto (Rig) rig = rig_open ();
  g_autoptr (GBytes) result = NULL;
  g_autoptr (GBytes) plain = NULL;

  rig_start (&rig, RPS_MODE_ROUNDS, 3, "rock");
  fixture_score (&rig.model, outcomes);
  gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));
  result = look_at (rig_find (&rig, "hands"));
  rps_hands_set_champion (rig_find (&rig, "hands"), RPS_SIDE_NEITHER);
  plain = look_at (rig_find (&rig, "hands"));

  return !g_bytes_equal (result, plain);
}

static void
test_the_last_picture_agrees_with_the_last_round (void)
{
  g_assert_true (ends_with_a_crown ("wll"));
  g_assert_false (ends_with_a_crown ("llw"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/ladder-views/the-first-match-is-the-easiest-and-leads-on",
                   test_the_first_match_is_the_easiest_and_leads_on);
  g_test_add_func ("/ladder-views/the-last-one-beaten-brings-the-parade",
                   test_the_last_one_beaten_brings_the_parade);
  g_test_add_func ("/ladder-views/the-start-view-follows-the-persons-puzzle",
                   test_the_start_view_follows_the_persons_puzzle);
  g_test_add_func ("/ladder-views/a-finished-puzzle-can-be-seen-and-copied-again",
                   test_a_finished_puzzle_can_be_seen_and_copied_again);
  g_test_add_func ("/ladder-views/the-ladder-shows-how-far-one-has-come-and-chooses",
                   test_the_ladder_shows_how_far_one_has_come_and_chooses);
  g_test_add_func ("/ladder-views/the-calendar-has-each-days-result-and-opens-it",
                   test_the_calendar_has_each_days_result_and_opens_it);
  g_test_add_func ("/ladder-views/the-last-picture-agrees-with-the-last-round",
                   test_the_last_picture_agrees_with_the_last_round);

  return g_test_run ();
}
