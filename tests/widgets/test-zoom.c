/* From a phone's width to a television. */

#include "fixture-room.h"
#include "rig.h"
#include "views/guests/lobby-view.h"
#include "widgets/drawing/drawing.h"

static void
assert_text_size (GtkWidget *widget, float least)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (GTK_IS_LABEL (widget) && rps_drawing_get_em (widget) < least)
    g_error ("“%s” is %.1f px high", gtk_label_get_text (GTK_LABEL (widget)),
             rps_drawing_get_em (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    assert_text_size (child, least);
}

static void
assert_needs_no_scrolling (Rig *rig)
{
  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (rig_find (rig, "scroller"));

  gtk_test_widget_wait_for_draw (GTK_WIDGET (rig->window));
  g_assert_cmpfloat (gtk_adjustment_get_upper (down), ==, gtk_adjustment_get_page_size (down));
}

static void
assert_suits_a_television (Rig *rig)
{
  assert_needs_no_scrolling (rig);
  assert_text_size (rig_get_view (rig), 26);
}

static void
visit_the_games (Rig *rig, void (*check) (Rig *rig))
{
  gtk_toggle_button_set_active (rig_find (rig, "friend_button"), TRUE);
  check (rig);
  rig_do (rig, "win.ladder");
  check (rig);
  rig_start (rig, RPS_MODE_TUG_OF_WAR, 5, "chameleon");
  rig_do (rig, "match.hint");
  check (rig);
  rig_start (rig, RPS_MODE_TUG_OF_WAR, 5, "stubborn");
  fixture_score (&rig->model, "wwwww");
  check (rig);
  rig_do (rig, "win.puzzle");
  check (rig);
  fixture_score (&rig->model, "wwwwwwwttlwwwwwwwttl");
  check (rig);
  rig_do (rig, "win.calendar");
  check (rig);

  rig_start (rig, RPS_MODE_TUG_OF_WAR, 2, "habit");
  rig_throw (rig, "R");
  check (rig);
  rig_do (rig, "match.finish");
  check (rig);

  rig_start (rig, RPS_MODE_BEST_OF, 3, NULL);
  check (rig);
  rig_throw (rig, "R");
  check (rig);
  rig_do (rig, "match.toggle-sharing");
  check (rig);

  fixture_decide (&rig->model, RPS_GOAL_WINNER, "Ann Bob Cy Dee Eva");
  fixture_throw_in_group (&rig->model, "R");
  check (rig);
  fixture_throw_in_group (&rig->model, "PPSR ");
  check (rig);
  fixture_throw_in_group (&rig->model, "RP");
  check (rig);

  rig_do (rig, "win.eggs");
  check (rig);
  rig_do (rig, "win.race");
  check (rig);
  rig_do (rig, "default.activate");
  check (rig);

  rig_invite (rig, RPS_DESTINATION_MATCH, "");
  fixture_join (&rig->model, "Yan Zoe");
  check (rig);
  rig_do (rig, "default.activate");
  check (rig);
  rig_invite (rig, RPS_DESTINATION_DECISION, "Ann");
  rig_do (rig, "default.activate");
  check (rig);

  fixture_join (&rig->model, "K L M N O P Q R S T U V W X");
  for (RpsGame game = RPS_GAME_DECISION; game <= RPS_GAME_RUMBLE; game++)
    {
      room_start (&rig->model, "", game, (RpsRequest){ .n_bouts = 1 });
      room_throw (&rig->model, NULL);
      check (rig);
    }
  room_play_out (&rig->model);
  check (rig);
  fixture_pass_time (&rig->model, 3000);
  check (rig);
}

static void
test_a_television_can_be_read_from_the_sofa (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_resize (&rig, 1920, 1080);
  assert_suits_a_television (&rig);
  visit_the_games (&rig, assert_suits_a_television);

  rig_start (&rig, RPS_MODE_DECIDER, 0, "rock");
  rig_throw (&rig, "P");
  gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));
  g_assert_cmpfloat (rps_drawing_get_em (rig_find (&rig, "left_name")), >=, 40);
  g_assert_cmpfloat (rps_drawing_get_em (rig_find (&rig, "left_wins")), >=, 40);
  g_assert_cmpfloat (
      rps_drawing_get_em (gtk_widget_get_first_child (rig_find (&rig, "verdict_box"))), >=, 40);

  rig_do (&rig, "win.statistics");
  assert_suits_a_television (&rig);

  rig_do (&rig, "win.help");
  gtk_test_widget_wait_for_draw (rig_get_dialog (&rig));
  assert_text_size (rig_get_dialog (&rig), 26);
  rig_close_dialogs (&rig);
}

static void
test_a_tournament_can_be_read_from_the_sofa (void)
{
  static const struct
  {
    RpsSystem system;
    const char *names;
  } cases[] = { { RPS_SYSTEM_THIRD_PLACE, "A B C D E F G H I J K L M N O P" },
                { RPS_SYSTEM_LEAGUE, "A B C D E F G H" } };
  g_auto (Rig) rig = rig_open ();

  rig_resize (&rig, 1920, 1080);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      shelf_save_tournament (rig.model.path, i + 2,
                             tournament_for (cases[i].system, cases[i].names));
      fixture_reload (&rig.model);
      rig_do (&rig, "win.standings");
      assert_suits_a_television (&rig);
      g_assert_cmpfloat (rps_drawing_get_em (rig_find (&rig, "chart")), >=, 40);
    }

  shelf_add_tournament (rig.model.path, 1, "Ann Bob Cy");
  shelf_add_to_tournament (rig.model.path, 1, "Ann", "Bob");
  shelf_add_to_tournament (rig.model.path, 1, "Ann", "Cy");
  fixture_reload (&rig.model);
  assert_suits_a_television (&rig);
  assert_text_size (rig_find (&rig, "ending"), 40);
}

/* The lobby is no game, and has its choices below the code. */
static void
assert_game_needs_no_scrolling (Rig *rig)
{
  if (!RPS_IS_LOBBY_VIEW (rig_get_view (rig)))
    assert_needs_no_scrolling (rig);
}

static void
test_the_games_fit_a_small_window_without_scrolling (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_resize (&rig, 360, 600);
  assert_needs_no_scrolling (&rig);
  visit_the_games (&rig, assert_game_needs_no_scrolling);
}

static void
test_a_large_window_shrinks_in_one_step (void)
{
  g_auto (Rig) rig = rig_open ();
  float usual = rps_drawing_get_em (rig_get_view (&rig));

  g_settings_set_boolean (rig.model.settings, "five-throws", TRUE);
  rig_resize (&rig, 1920, 1080);
  g_assert_cmpfloat (rps_drawing_get_em (rig_get_view (&rig)), >, usual);

  rig_resize (&rig, 360, 600);
  g_assert_cmpfloat (rps_drawing_get_em (rig_get_view (&rig)), ==, usual);
  g_assert_cmpint (gtk_widget_get_width (rig_get_view (&rig)), <=, 360);
}

/* Above the narrow style the window does not know its least width, so nothing must be cut off. */
static void
assert_is_whole (Rig *rig)
{
  gtk_test_widget_wait_for_draw (GTK_WIDGET (rig->window));
  g_assert_cmpint (gtk_widget_get_width (rig_get_view (rig)), <=,
                   gtk_widget_get_width (GTK_WIDGET (rig->window)));
}

static void
test_large_text_fits_just_above_each_step (void)
{
  static const int sizes[][2] = { { 512, 600 }, { 716, 700 } };

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 2 * 96 * 1024, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_auto (Rig) rig = rig_open ();

      g_settings_set_boolean (rig.model.settings, "five-throws", TRUE);
      rig_resize (&rig, sizes[i][0], sizes[i][1]);
      g_assert_cmpfloat (rps_drawing_get_em (rig_get_view (&rig)), >=, 29);
      assert_is_whole (&rig);
      visit_the_games (&rig, assert_is_whole);
    }
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

/* A newer libadwaita lays a dialog out anew in a narrow window, even while it fades away. */
static void
test_the_window_can_shrink_under_a_closing_dialog (void)
{
  Rig rig = rig_open ();
  GtkWidget *dialog;

  rig_resize (&rig, 800, 700);
  rig_do (&rig, "win.help");
  dialog = rig_get_dialog (&rig);
  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  for (guint frame = 0; frame < 5; frame++)
    gtk_test_widget_wait_for_draw (dialog);

  rig_set_animations (TRUE);
  rig_do (&rig, "win.close");
  rig_resize (&rig, 360, 600);
  for (guint waited = 0; dialog != NULL && waited < 10000; waited += 10)
    rig_wait (10);

  g_assert_null (dialog);
  rig_close (&rig);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/zoom/a-television-can-be-read-from-the-sofa",
                   test_a_television_can_be_read_from_the_sofa);
  g_test_add_func ("/zoom/a-tournament-can-be-read-from-the-sofa",
                   test_a_tournament_can_be_read_from_the_sofa);
  g_test_add_func ("/zoom/the-games-fit-a-small-window-without-scrolling",
                   test_the_games_fit_a_small_window_without_scrolling);
  g_test_add_func ("/zoom/a-large-window-shrinks-in-one-step",
                   test_a_large_window_shrinks_in_one_step);
  g_test_add_func ("/zoom/large-text-fits-just-above-each-step",
                   test_large_text_fits_just_above_each_step);
  g_test_add_func ("/zoom/the-window-can-shrink-under-a-closing-dialog",
                   test_the_window_can_shrink_under_a_closing_dialog);

  return g_test_run ();
}
