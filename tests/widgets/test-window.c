#include "rig.h"

#include "widgets/compat.h"
#include "widgets/controls/toast.h"

static void
test_a_rematch_starts_again_with_a_new_seed (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsSetup before, after;

  rps_launch_follow (rig.model.all, rig.window, &(RpsOptions){ TRUE, 1 });
  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 2, "rock");
  before = *rps_match_get_setup (rig_get_match (&rig));
  rig_throw (&rig, "PP");
  rig_do (&rig, "match.rematch");
  after = *rps_match_get_setup (rig_get_match (&rig));

  g_assert_cmpuint (after.seed, !=, before.seed);
  g_assert_true (rig_shows (&rig, "Round 1"));
  gtk_test_accessible_assert_property (rig_find (&rig, "tally"), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "Ann 0, Always Rock 0, ties 0");
  gtk_test_accessible_assert_property (rig_find (&rig, "gauge"), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "Score 0");
}

static void
test_a_match_that_was_left_can_be_continued (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_start (&rig, RPS_MODE_ROUNDS, 10, "rock");
  rig_throw (&rig, "PPS");
  rig_do (&rig, "win.new-match");
  rig_do (&rig, "default.activate"); /* by mistake */
  rig_do (&rig, "win.new-match");
  g_assert_true (rig_shows (&rig, "Continue: Ann 2, Always Rock 1"));

  rig_do (&rig, "win.continue");
  g_assert_true (rig_shows (&rig, "Round 4 of 10"));
}

static void
test_leaving_while_the_fists_shake (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_set_animations (TRUE);
  rig_start (&rig, RPS_MODE_DECIDER, 0, "rock");
  rig_throw (&rig, "P");
  rig_start (&rig, RPS_MODE_ROUNDS, 10, "rock");
  fake_clock_advance (700);
  gtk_test_accessible_assert_property (rig_find (&rig, "tally"), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "Ann 0, Always Rock 0, ties 0");

  rig_throw (&rig, "P"); /* and the window closes */
}

static void
test_the_computer_throws_for_no_friend (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_start (&rig, RPS_MODE_DECIDER, 0, "rock");
  rig_throw (&rig, "P");
  rig_start (&rig, RPS_MODE_DECIDER, 0, NULL);
  rig_throw (&rig, "P>");

  g_assert_cmpuint (rps_match_get_n_rounds (rig_get_match (&rig)), ==, 0);
  g_assert_true (rig_shows (&rig, "Bob’s turn"));
  g_assert_false (gtk_widget_get_mapped (rig_find (&rig, "bubble")));
}

static void
test_a_match_under_way_outlasts_later_ones (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_start (&rig, RPS_MODE_ROUNDS, 10, "rock");
  rig_throw (&rig, "P");
  rig_start (&rig, RPS_MODE_ROUNDS, 3, "rock");
  rig_throw (&rig, "S");
  rig_start (&rig, RPS_MODE_ROUNDS, 1, "rock");
  rig_throw (&rig, "R");

  rig_do (&rig, "win.continue");
  g_assert_true (rig_shows (&rig, "Round 2 of 3"));
  rig_throw (&rig, "SS");
  rig_do (&rig, "win.continue");
  g_assert_true (rig_shows (&rig, "Round 2 of 10"));
}

static void
test_an_animation_that_starts_over_is_freed (void)
{
  g_auto (Rig) rig = rig_open ();
  AdwAnimation *animation = adw_timed_animation_new (
      GTK_WIDGET (rig.window), 0, 1, 1000,
      adw_property_animation_target_new (G_OBJECT (rig.window), "opacity"));

  rig_set_animations (TRUE);
  rps_compat_play (animation);
  rig_set_animations (FALSE);
  rps_compat_play (animation);

  g_assert_finalize_object (animation);
}

static void
test_there_is_one_dialog_and_going_elsewhere_closes_it (void)
{
  g_auto (Rig) rig = rig_open ();
  GActionGroup *actions = G_ACTION_GROUP (rig.window);

  rig_do (&rig, "win.help");
  g_assert_nonnull (rig_get_dialog (&rig));
  g_assert_false (g_action_group_get_action_enabled (actions, "help"));
  g_assert_false (g_action_group_get_action_enabled (actions, "preferences"));

  gtk_test_widget_wait_for_draw (rig_get_dialog (&rig));
  rig_start (&rig, RPS_MODE_DECIDER, 0, "rock");
  g_assert_null (rig_get_dialog (&rig));
  g_assert_true (g_action_group_get_action_enabled (actions, "help"));
}

static void
test_a_view_slides_out_as_the_next_slides_in (void)
{
  g_auto (Rig) rig = rig_open ();
  GtkWidget *navigator = gtk_widget_get_parent (rig_get_view (&rig));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  graphene_rect_t bounds;

  gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));
  rig_set_animations (TRUE);
  gtk_widget_activate_action (rig_get_view (&rig), "default.activate", NULL);
  gtk_widget_allocate (navigator, gtk_widget_get_width (navigator),
                       gtk_widget_get_height (navigator), -1, NULL);

  /* No frame has passed, so the new view is still a whole width away. */
  GTK_WIDGET_GET_CLASS (navigator)->snapshot (navigator, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_get_bounds (node, &bounds);
  g_assert_cmpfloat (bounds.origin.x, <, 20);
  g_assert_cmpfloat (bounds.size.width, >, 1.9 * gtk_widget_get_width (navigator));
}

static void
test_a_toast_replaces_the_last_and_only_a_lasting_one_stays (void)
{
  g_auto (Rig) rig = rig_open ();

  rps_toast_show (rig_get_view (&rig), "First", RPS_TOAST_UNDO);
  g_assert_true (rig_shows (&rig, "Undo"));
  rps_toast_show (rig_get_view (&rig), "<b>Second</b>", 0);
  g_assert_true (rig_shows (&rig, "<b>Second</b>"));
  g_assert_false (rig_shows (&rig, "First"));
  g_assert_false (rig_shows (&rig, "Undo"));

  rig_do (&rig, "win.eggs");
  g_assert_false (rig_shows (&rig, "<b>Second</b>"));

  rps_toast_show (rig_get_view (&rig), "Third", RPS_TOAST_LASTING);
  rig_do (&rig, "win.race");
  g_assert_true (rig_shows (&rig, "Third"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();
  g_test_add_func ("/window/a-rematch-starts-again-with-a-new-seed",
                   test_a_rematch_starts_again_with_a_new_seed);
  g_test_add_func ("/window/a-match-that-was-left-can-be-continued",
                   test_a_match_that_was_left_can_be_continued);
  g_test_add_func ("/window/leaving-while-the-fists-shake", test_leaving_while_the_fists_shake);
  g_test_add_func ("/window/the-computer-throws-for-no-friend",
                   test_the_computer_throws_for_no_friend);
  g_test_add_func ("/window/a-match-under-way-outlasts-later-ones",
                   test_a_match_under_way_outlasts_later_ones);
  g_test_add_func ("/window/an-animation-that-starts-over-is-freed",
                   test_an_animation_that_starts_over_is_freed);
  g_test_add_func ("/window/there-is-one-dialog-and-going-elsewhere-closes-it",
                   test_there_is_one_dialog_and_going_elsewhere_closes_it);
  g_test_add_func ("/window/a-view-slides-out-as-the-next-slides-in",
                   test_a_view_slides_out_as_the_next_slides_in);
  g_test_add_func ("/window/a-toast-replaces-the-last-and-only-a-lasting-one-stays",
                   test_a_toast_replaces_the_last_and_only_a_lasting_one_stays);

  return g_test_run ();
}
