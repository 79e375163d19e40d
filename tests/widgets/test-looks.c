/* What must hold for every view to be seen well: contrast, width and direction. */

#include <glib/gi18n.h>

#include "fixture-room.h"
#include "rig.h"
#include "system/paths.h"
#include "widgets/drawing/drawing.h"

#define NARROWEST 360

static const GdkRGBA white = { 1, 1, 1, 1 };

static double
linearize (double value)
{
  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static GdkRGBA
lay_over (GdkRGBA color, GdkRGBA ground)
{
  return (GdkRGBA){ adw_lerp (ground.red, color.red, color.alpha),
                    adw_lerp (ground.green, color.green, color.alpha),
                    adw_lerp (ground.blue, color.blue, color.alpha), 1 };
}

static double
get_luminance (GdkRGBA color)
{
  return 0.2126 * linearize (color.red) + 0.7152 * linearize (color.green) +
         0.0722 * linearize (color.blue);
}

/* As WCAG defines it. */
static double
get_contrast (GdkRGBA color, GdkRGBA ground)
{
  double ratio =
      (get_luminance (lay_over (color, ground)) + 0.05) / (get_luminance (ground) + 0.05);

  return MAX (ratio, 1 / ratio);
}

/* WCAG AA asks 4.5 of text and 3 of marks. */
static void
assert_readable (GtkWidget *widget, GdkRGBA ground)
{
  g_assert_cmpfloat (get_contrast (rps_color_named (widget, "again_color"), ground), >=, 4.5);
  g_assert_cmpfloat (get_contrast (rps_color_named (widget, "again_rim_color"), ground), >=, 3);
  g_assert_cmpfloat (get_contrast (rps_color_ink (widget, RPS_INK_QUIET), ground), >=, 4.5);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      GdkRGBA fill = rps_color_player_fill (widget, side);

      g_assert_cmpfloat (
          get_contrast (
              rps_color_named (widget, side == RPS_SIDE_FIRST ? "first_color" : "second_color"),
              ground),
          >=, 4.5);
      g_assert_cmpfloat (get_contrast (fill, ground), >=, 3);
      g_assert_cmpfloat (get_contrast (white, fill), >=, 3);
    }
}

/* Only a match is drawn on a player's tint, and it has neither of these. */
static void
assert_lines_show (GtkWidget *widget, GdkRGBA ground)
{
  g_assert_cmpfloat (get_contrast (rps_color_named (widget, "rule_color"), ground), >=, 3);
  g_assert_cmpfloat (get_contrast (rps_color_named (widget, "accent_color"), ground), >=, 3);
}

static void
test_what_is_drawn_has_contrast_in_every_style (void)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_FORCE_DARK, ADW_COLOR_SCHEME_DEFAULT };
  g_auto (Rig) rig = rig_open ();
  GtkWidget *gauge;

  rig_start (&rig, RPS_MODE_FREE_PLAY, 0, "rock");
  gauge = rig_find (&rig, "gauge");

  /* High contrast can be forced only from the start, so a second process runs this with it. */
  if (!g_test_subprocess ())
    {
      g_setenv ("ADW_DEBUG_HIGH_CONTRAST", "1", TRUE);
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      g_unsetenv ("ADW_DEBUG_HIGH_CONTRAST");
    }
  g_assert_cmpint (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()), ==,
                   g_test_subprocess ());

  for (guint i = 0; i < G_N_ELEMENTS (schemes); i++)
    {
      GdkRGBA window, card;

      adw_style_manager_set_color_scheme (adw_style_manager_get_default (), schemes[i]);
      gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));
      window = rps_color_named (gauge, "window_bg_color");
      card = lay_over (rps_color_named (gauge, "card_bg_color"), window);
      assert_lines_show (gauge, window);
      assert_lines_show (gauge, card);
      assert_readable (gauge, window);
      assert_readable (gauge, card);
      g_assert_cmpfloat (
          get_contrast (rps_color_ink (gauge, 1), rps_color_named (gauge, "won_tint_color")), >=,
          4.5);
      assert_readable (gauge, rps_color_named (gauge, "first_tint_color"));
      assert_readable (gauge, rps_color_named (gauge, "second_tint_color"));
      g_assert_cmpfloat (get_contrast (white, rps_color_named (gauge, "first_card_color")), >=,
                         4.5);
      g_assert_cmpfloat (get_contrast (white, rps_color_named (gauge, "second_card_color")), >=,
                         4.5);
    }
}

static int
get_least_width (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);

  return width;
}

static void
assert_fits (Rig *rig, const char *action)
{
  GtkWidget *dialog;
  int width;

  rig_do (rig, action);
  dialog = rig_get_dialog (rig);
  width = get_least_width (dialog != NULL ? dialog : rig_get_view (rig));
  rig_close_dialogs (rig);

  if (width > NARROWEST)
    {
      g_test_message ("%d px in %s, after %s", width, g_getenv ("LANGUAGE"), action);
      g_test_fail ();
    }
}

static void
assert_tournament_pages_fit (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add_tournament (rig.model.path, 1, "Ann Bob Cy");
  shelf_add_to_tournament (rig.model.path, 1, "Ann", "Bob");
  shelf_add_to_tournament (rig.model.path, 1, "Ann", "Cy");
  shelf_save_tournament (rig.model.path, 2,
                         tournament_for (RPS_SYSTEM_LEAGUE, "Ann Bob Cy Christopher"));
  shelf_add_to_tournament (rig.model.path, 2, "Ann", "Bob");
  fixture_reload (&rig.model);
  rig_resize (&rig, NARROWEST, 600);
  fixture_edit (&rig.model, RPS_EDIT_WITHDRAW, "Cy", NULL);

  assert_fits (&rig, "win.standings");
  assert_fits (&rig, "win.entrants");
  gtk_widget_activate_action (GTK_WIDGET (rig.window), "win.name-entrant", "s", "");
  assert_fits (&rig, "win.focus-view");
  assert_fits (&rig, "win.tournaments");
  gtk_widget_activate_action (GTK_WIDGET (rig.window), "win.open-tournament", "x", (gint64) 1);
  assert_fits (&rig, "win.focus-view");
  fixture_edit (&rig.model, RPS_EDIT_WITHDRAW, "Bob", NULL);
  fixture_edit (&rig.model, RPS_EDIT_WITHDRAW, "Christopher", NULL);
  assert_fits (&rig, "win.standings");
}

static void
assert_guest_pages_fit (void)
{
  g_auto (Rig) rig = rig_open ();
  guint last;

  rig_resize (&rig, NARROWEST, 600);
  rig_invite (&rig, RPS_DESTINATION_MATCH, "Ann Bob");
  fixture_join (&rig.model, "Ann Cy");
  last = rps_guest_get_id (fixture_join (&rig.model, "Maximiliane-Theodora"));
  fake_clock_advance (60 * 1000);
  assert_fits (&rig, "win.focus-view");
  gtk_widget_activate_action (GTK_WIDGET (rig.window), "win.guest", "u", last);
  assert_fits (&rig, "win.focus-view");
  assert_fits (&rig, "win.back");
  assert_fits (&rig, "default.activate");
  rps_party_agree (rig.model.party);
  assert_fits (&rig, "win.focus-view");
  assert_fits (&rig, "win.guests");
  assert_fits (&rig, "win.new-match");
  gtk_toggle_button_set_active (rig_find (&rig, "friend_button"), TRUE);
  assert_fits (&rig, "win.focus-view");
  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 5, "habit");
  assert_fits (&rig, "win.focus-view");
  assert_fits (&rig, "win.statistics");

  rig_invite (&rig, RPS_DESTINATION_DECISION, "Bob");
  assert_fits (&rig, "default.activate");
  assert_fits (&rig, "win.group");
  rig_invite (&rig, RPS_DESTINATION_NEW_TOURNAMENT, "Bob");
  assert_fits (&rig, "default.activate");
  assert_fits (&rig, "win.next-match");

  fixture_join (&rig.model, "Eva Finn Wolfgang-Amadeus");
  rps_party_give_remote (rig.model.party, room_find (&rig.model, "Eva"));
  rig_invite (&rig, RPS_DESTINATION_RUMBLE, "");
  assert_fits (&rig, "win.focus-view");
  assert_fits (&rig, "default.activate");
  assert_fits (&rig, "win.pause");
  g_assert_cmpint (get_least_width (rig_find (&rig, "stage_foot")), <=, NARROWEST);
  rig_do (&rig, "win.pause");
  room_play_out (&rig.model);
  fixture_pass_time (&rig.model, 3000);
  assert_fits (&rig, "win.focus-view");
  assert_fits (&rig, "win.guests");
}

static void
assert_all_views_fit (void)
{
  static const char *const actions[] = { "win.statistics",   "win.tournament",  "win.eggs",
                                         "default.activate", "win.race",        "default.activate",
                                         "win.help",         "win.preferences", "win.shortcuts",
                                         "win.new-match",    "win.ladder" };
  static const char *const pages[] = { "win.matches", "win.throws", "win.rename", "win.merge" };
  g_auto (Rig) rig = rig_open ();
  RpsOptions options = { .destination = RPS_DESTINATION_NEW_TOURNAMENT,
                         .request = { RPS_COMPANY_GROUP, .n_throws = RPS_MAX_THROWS } };

  rig_resize (&rig, NARROWEST, 600);
  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 5, "habit");
  rig_throw (&rig, "RP");
  assert_fits (&rig, "match.hint");
  assert_fits (&rig, "win.fair-play");
  assert_fits (&rig, "match.rounds");
  assert_fits (&rig, "match.finish");
  rig_do (&rig, "match.keep-playing");
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    assert_fits (&rig, actions[i]);

  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 5, "stubborn");
  fixture_score (&rig.model, "wwwww");
  assert_fits (&rig, "win.focus-view");
  assert_fits (&rig, "win.puzzle");
  fixture_score (&rig.model, "wwwwwwwttlwwwwwwwttl");
  assert_fits (&rig, "win.focus-view");
  assert_fits (&rig, "win.calendar");
  assert_fits (&rig, "win.new-match");
  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 5, "chameleon");
  assert_fits (&rig, "match.hint");
  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 5, "copycat");
  fixture_score (&rig.model, "tttttttttttttttttt");
  assert_fits (&rig, "match.hint");

  for (guint i = 0; i < 8; i++)
    shelf_add (rig.model.path, RPS_MODE_FREE_PLAY, "Ann", "@mind-reader",
               "RP SP SS RR PS RS RP SR PP SS");
  rig_start (&rig, RPS_MODE_FREE_PLAY, 0, "mind-reader");
  rig_throw (&rig, "RSSRPRRSPS");
  assert_fits (&rig, "match.finish");
  g_assert_true (gtk_widget_is_visible (rig_find (&rig, "coach_button")));
  assert_fits (&rig, "win.coach");

  shelf_add_many (rig.model.path, 9);
  rig_do (&rig, "win.statistics");
  assert_fits (&rig, "win.focus-view");
  gtk_widget_activate_action (GTK_WIDGET (rig.window), "win.person", "s", "Ann");
  assert_fits (&rig, "win.focus-view");
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    assert_fits (&rig, pages[i]);

  gtk_widget_activate_action (GTK_WIDGET (rig.window), "win.open-match", "x", (gint64) 1);
  assert_fits (&rig, "win.focus-view");

  while (options.request.roster.len < 16)
    rps_roster_add (&options.request.roster, "");
  rps_launch_follow (rig.model.all, rig.window, &options);
  assert_fits (&rig, "win.standings");
  assert_fits (&rig, "win.next-match");
  rig_throw (&rig, "K");
  assert_fits (&rig, "match.take-back");
  assert_fits (&rig, "match.show-keys");
  assert_fits (&rig, "match.toggle-sharing");

  g_settings_set_boolean (rig.model.settings, "five-throws", TRUE);
  assert_fits (&rig, "win.new-match");
  assert_fits (&rig, "win.new-tournament");
  assert_fits (&rig, "win.group");
  gtk_editable_set_text (
      rig_find (&rig, "entry"),
      "Name;E-mail;Class;Born\nMaximiliane-Theodora;max@example.org;7B;2015-04-03");
  g_assert_true (gtk_widget_is_visible (rig_find (&rig, "add_button")));
  assert_fits (&rig, "default.activate");

  fixture_decide (&rig.model, RPS_GOAL_LOSER, "Ann Bob Cy Dee Eva Maximiliane-Theodora");
  fixture_throw_in_group (&rig.model, "R");
  assert_fits (&rig, "win.focus-view");
  fixture_throw_in_group (&rig.model, "PSLKK ");
  assert_fits (&rig, "win.focus-view");
  fixture_decide (&rig.model, RPS_GOAL_ORDER, "Ann Bob");
  gtk_widget_activate_action (rig_get_view (&rig), "decision.remove", "u", 0);
  assert_fits (&rig, "win.focus-view");
}

static void
test_every_view_fits_in_every_language_with_text_at_200_percent (void)
{
  static const char *const languages[] = { "de", "es", "fr", "ja", "en" };

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 2 * 96 * 1024, NULL);
  rps_paths_set_up_translations ();

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      speak_as_host (languages[i]);
      g_assert_cmpint (g_str_equal (gettext ("Scissors"), "Scissors"), ==,
                       g_str_equal (languages[i], "en"));
      assert_all_views_fit ();
      assert_tournament_pages_fit ();
      assert_guest_pages_fit ();
    }

  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static float
get_x (Rig *rig, const char *id)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (rig_find (rig, id), GTK_WIDGET (rig->window), &bounds));

  return bounds.origin.x;
}

static void
test_right_to_left_mirrors_all_but_the_players (void)
{
  g_auto (Rig) rig = { 0 };

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  rig = rig_open ();
  rig_start (&rig, RPS_MODE_ROUNDS, 10, "rock");
  gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));

  g_assert_cmpfloat (get_x (&rig, "left_wins"), <, get_x (&rig, "right_wins"));
  g_assert_cmpfloat (get_x (&rig, "finish_button"), <, get_x (&rig, "back_button"));
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/looks/what-is-drawn-has-contrast-in-every-style",
                   test_what_is_drawn_has_contrast_in_every_style);
  g_test_add_func ("/looks/every-view-fits-in-every-language-with-text-at-200-percent",
                   test_every_view_fits_in_every_language_with_text_at_200_percent);
  g_test_add_func ("/looks/right-to-left-mirrors-all-but-the-players",
                   test_right_to_left_mirrors_all_but_the_players);

  return g_test_run ();
}
