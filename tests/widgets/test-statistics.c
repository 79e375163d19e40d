#include "rig.h"
#include "shelf.h"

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
  g_assert_true (rig_shows (&rig, "Ann and Always Rock are level at 0–0"));

  rig_do (&rig, "win.statistics");
  rig_wait_for (&rig, "0 wins · 12 ties · 0 losses");
  rig_wait_for (&rig, "0%, where chance would give 33%");
  g_assert_true (rig_shows (&rig, "Ann throws rock, 100% of the time."));

  rig_do (&rig, "win.back");
  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "verdict_box")));
}

static void
test_an_older_match_is_continued_from_the_history (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_ROUNDS, "Ann", "A & <b>B", "PR PR RP");
  shelf_add (rig.model.path, RPS_MODE_ROUNDS, "Ann", "@rock", "PR");
  rig_do (&rig, "win.statistics");
  rig_wait_for (&rig, "2–1 so far against A & <b>B");

  rig_activate (&rig, "2–1 so far against A & <b>B");
  g_assert_true (rig_shows (&rig, "3. Point to A & <b>B"));
  rig_activate (&rig, "Continue the Match");
  g_assert_true (rig_shows (&rig, "Round 4 of 10"));
}

static void
test_forgetting_has_undo (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_DECIDER, "<b>&_B", "@rock", "SR");
  rig_start (&rig, RPS_MODE_ROUNDS, 10, "rock");
  rig_throw (&rig, "P");
  rig_do (&rig, "win.statistics");
  rig_wait_for (&rig, "Forget Ann");

  rig_do (&rig, "statistics.clear");
  g_assert_true (rig_shows (&rig, "No Matches Yet"));
  rig_do (&rig, "win.back");
  rig_do (&rig, "default.activate");
  rig_do (&rig, "win.undo");
  assert_shelf (rig.model.path, "<b>&_B-@rock second SR; Ann-@rock open PR");

  rig_do (&rig, "win.statistics");
  rig_do (&rig, "statistics.forget");
  rig_wait_for (&rig, "Forget <b>&_B");
  assert_shelf (rig.model.path, "<b>&_B-@rock second SR");

  rig_do (&rig, "win.back");
  g_assert_true (rig_shows (&rig, "Forgot Ann"));
  g_assert_false (gtk_widget_get_visible (rig_find (&rig, "continue_button")));
}

static void
test_a_result_shows_the_standing_record (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Bob", "Ann", "PR");
  shelf_add (rig.model.path, RPS_MODE_DECIDER, "Ann", "Bob", "SR");
  rig_start (&rig, RPS_MODE_DECIDER, 0, NULL);
  rig_throw (&rig, "P>R");

  g_assert_true (rig_shows (&rig, "Bob leads Ann 2–1"));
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
  rig_do (&rig, "win.statistics");
  rig_wait_for (&rig, "Forget Maximiliane Wilhelmina von Hohenzollern");
  rig_do (&rig, "statistics.forget");

  /* Bob played nobody else. */
  rig_wait_for (&rig, "No Matches Yet");

  toast = gtk_widget_get_last_child (rig_find (&rig, "toasts"));
  while (gtk_widget_get_width (toast) == 0)
    rig_wait (20);
  g_assert_true (gtk_widget_compute_bounds (toast, GTK_WIDGET (rig.window), &bounds));
  g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=, 360);
}

static void
test_forget_names_who_is_on_show_after_an_undo_elsewhere (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add (rig.model.path, RPS_MODE_ROUNDS, "Bob", "@rock", "PR PR RP");
  shelf_add (rig.model.path, RPS_MODE_ROUNDS, "Ann", "@rock", "PR");
  rig_do (&rig, "win.statistics");
  rig_wait_for (&rig, "Forget Ann");
  rig_do (&rig, "statistics.forget");
  rig_wait_for (&rig, "2–1 so far against Always Rock");
  rig_activate (&rig, "2–1 so far against Always Rock");
  rig_do (&rig, "win.undo");
  rig_do (&rig, "win.back");
  rig_wait_for (&rig, "Forget Ann");
  rig_activate (&rig, "Forget Ann");
  assert_shelf (rig.model.path, "Bob-@rock open PR PR RP");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();
  g_test_add_func ("/statistics/with-no-rounds-it-says-what-will-come",
                   test_with_no_rounds_it_says_what_will_come);
  g_test_add_func ("/statistics/only-ties-give-plain-figures", test_only_ties_give_plain_figures);
  g_test_add_func ("/statistics/an-older-match-is-continued-from-the-history",
                   test_an_older_match_is_continued_from_the_history);
  g_test_add_func ("/statistics/forgetting-has-undo", test_forgetting_has_undo);
  g_test_add_func ("/statistics/a-result-shows-the-standing-record",
                   test_a_result_shows_the_standing_record);
  g_test_add_func ("/statistics/undo-is-in-reach-beside-a-long-name",
                   test_undo_is_in_reach_beside_a_long_name);
  g_test_add_func ("/statistics/forget-names-who-is-on-show-after-an-undo-elsewhere",
                   test_forget_names_who_is_on_show_after_an_undo_elsewhere);

  return g_test_run ();
}
