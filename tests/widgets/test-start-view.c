#include "core/faces.h"
#include "rig.h"

#define SAME_NAME "Both players have the same name. Change one of them."

static void
choose_game (Rig *rig, const char *item)
{
  gtk_menu_button_popup (rig_find (rig, "games_button"));
  rig_wait_for (rig, item);
  rig_activate (rig, item);
}

static void
choose_friend (Rig *rig, gboolean friend)
{
  gtk_toggle_button_set_active (rig_find (rig, friend ? "friend_button" : "computer_button"), TRUE);
}

static void
choose_opponent (Rig *rig, const char *id)
{
  rps_settings_set_opponent (rig->model.settings, rps_opponent_kind_from_id (id));
}

/* Opens the mode picker with this id, and gives the length's spin button. */
static gpointer
open_modes (Rig *rig, const char *id)
{
  gtk_menu_button_popup (GTK_MENU_BUTTON (adw_bin_get_child (rig_find (rig, id))));
  rig_wait_for (rig, "Done");

  return rig_find_in (rig_find (rig, id), "number");
}

static const RpsSetup *
press_play (Rig *rig)
{
  rig_activate (rig, "Play");

  return rps_match_get_setup (rig_get_match (rig));
}

static void
test_play_has_the_focus (void)
{
  g_auto (Rig) rig = rig_open ();

  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "play_button")));
  g_assert_cmpint (press_play (&rig)->mode, ==, RPS_MODE_TUG_OF_WAR);
}

static void
test_everything_is_as_it_was_left (void)
{
  g_auto (Rig) rig = rig_open ();
  const RpsSetup *setup;
  GtkSpinButton *length;

  choose_opponent (&rig, "rock");
  length = open_modes (&rig, "computer_modes");
  rig_activate (&rig, "Fixed Rounds");
  gtk_spin_button_set_value (length, 500);
  rig_activate (&rig, "Done");
  g_assert_true (rig_shows (&rig, "500 Fixed Rounds"));
  choose_friend (&rig, TRUE);
  gtk_editable_set_text (rig_find (&rig, "second_name"), "Cy");
  gtk_spin_button_spin (open_modes (&rig, "friend_modes"), GTK_SPIN_STEP_FORWARD, 0);
  rig_activate (&rig, "Done");
  rig_reopen (&rig);

  setup = press_play (&rig);
  g_assert_cmpint (setup->mode, ==, RPS_MODE_BEST_OF);
  g_assert_cmpuint (setup->length, ==, 5);
  g_assert_cmpstr (setup->players[RPS_SIDE_SECOND].name, ==, "Cy");

  rig_do (&rig, "win.new-match");
  choose_friend (&rig, FALSE);
  setup = press_play (&rig);
  g_assert_cmpint (setup->mode, ==, RPS_MODE_ROUNDS);
  g_assert_cmpuint (setup->length, ==, 500);
  g_assert_true (setup->players[RPS_SIDE_SECOND].opponent == rps_opponent_kind_at (0));
}

static void
test_a_typed_length_must_fit (void)
{
  g_auto (Rig) rig = rig_open ();
  GtkEditable *length;

  choose_friend (&rig, TRUE);
  length = open_modes (&rig, "friend_modes");
  gtk_editable_set_text (length, "100");
  rig_activate (&rig, "Done");
  g_assert_true (rig_shows (&rig, "An odd number from 1 to 99 is needed"));
  g_assert_cmpstr (gtk_editable_get_text (length), ==, "100");

  gtk_editable_set_text (length, "99");
  rig_activate (&rig, "Done");
  g_assert_cmpuint (press_play (&rig)->length, ==, 99);
}

static void
test_the_same_name_twice_is_refused (void)
{
  g_auto (Rig) rig = rig_open ();

  choose_friend (&rig, TRUE);
  gtk_editable_set_text (rig_find (&rig, "second_name"), " ANN");
  rig_do (&rig, "default.activate");
  g_assert_true (rig_shows (&rig, SAME_NAME));
  g_assert_null (fixture_get_game (&rig.model));

  gtk_editable_set_text (rig_find (&rig, "second_name"), "Anna");
  g_assert_false (rig_shows (&rig, SAME_NAME));
}

static void
test_a_long_paste_is_cut_with_a_message (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autofree char *letters = g_strnfill (200, 'W');
  GtkEditable *entry = rig_find (&rig, "first_name");
  int width = gtk_widget_get_width (GTK_WIDGET (rig.window));

  gtk_editable_set_text (entry, "");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (entry)), letters);
  gtk_widget_activate_action (GTK_WIDGET (gtk_editable_get_delegate (entry)), "clipboard.paste",
                              NULL);

  rig_wait_for (&rig, "A name can have 40 characters. The rest was left out.");
  gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));
  g_assert_cmpuint (strlen (gtk_editable_get_text (entry)), ==, 40);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (rig.window)), ==, width);
}

static void
test_it_shows_a_length_that_was_set_for_a_tournament (void)
{
  g_auto (Rig) rig = rig_open ();

  choose_friend (&rig, TRUE);
  rps_settings_set_mode (rig.model.settings, RPS_COMPANY_GROUP, RPS_MODE_BEST_OF);
  rig_do (&rig, "win.tournament");
  gtk_spin_button_set_value (open_modes (&rig, "modes"), 7);
  rig_activate (&rig, "Done");
  rig_do (&rig, "win.back");

  g_assert_true (rig_shows (&rig, "Best of 7"));
  g_assert_cmpuint (press_play (&rig)->length, ==, 7);
}

static void
test_every_mode_is_offered_wherever_it_is_allowed (void)
{
  static const char *const names[] = { "Tug of War", "Fixed Rounds", "Best Of", "Decider" };
  g_auto (Rig) rig = rig_open ();

  open_modes (&rig, "computer_modes");
  rig_activate (&rig, "Free Play");
  rig_activate (&rig, "Done");
  g_assert_cmpint (press_play (&rig)->mode, ==, RPS_MODE_FREE_PLAY);

  rig_do (&rig, "win.tournament");
  open_modes (&rig, "modes");
  g_assert_false (rig_shows (&rig, "Free Play"));
  for (RpsMode mode = 0; mode < G_N_ELEMENTS (names); mode++)
    {
      rig_activate (&rig, names[mode]);
      g_assert_cmpint (rps_settings_get_mode (rig.model.settings, RPS_COMPANY_GROUP), ==, mode);
    }
  rig_activate (&rig, "Done");
}

static void
test_a_face_greets_when_it_is_chosen (void)
{
  g_auto (Rig) rig = rig_open ();

  for (guint i = 0; i < 6; i++)
    gtk_widget_activate_action (rig_find (&rig, "opponent"), "opponent.step", "i", -1);
  g_assert_true (rig_shows (&rig, "“Throw as you like. I am learning you.”"));
  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "play_button")));
  g_assert_cmpstr (rps_opponent_kind_get_id (press_play (&rig)->players[RPS_SIDE_SECOND].opponent),
                   ==, "mind-reader");
}

static void
test_a_hand_is_a_throw_against_the_computer_only (void)
{
  g_auto (Rig) rig = rig_open ();

  choose_friend (&rig, TRUE);
  gtk_widget_activate_action (rig_get_view (&rig), "start.throw", "u", RPS_THROW_PAPER);
  g_assert_cmpuint (rps_table_count (fixture_get_table (&rig.model)).n_picks, ==, 0);
  rig_do (&rig, "win.new-match");

  choose_friend (&rig, FALSE);
  choose_opponent (&rig, "mind-reader");
  choose_game (&rig, "Lizard and Spock");
  rig_activate (&rig, "Spock");
  g_assert_cmpuint (rps_match_get_n_rounds (rig_get_match (&rig)), ==, 1);
  g_assert_cmpint (rps_match_get_round (rig_get_match (&rig), 0).throws[RPS_SIDE_FIRST], ==,
                   RPS_THROW_SPOCK);
}

static void
test_the_other_games_are_found_from_here (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_activate (&rig, "Group");
  g_assert_true (rig_shows (&rig, "Pick a Loser"));
  rig_do (&rig, "view.back");
  choose_game (&rig, "Cracked Eggs");
  g_assert_true (rig_shows (&rig, "Crack the Eggs"));
  rig_do (&rig, "view.back");
  choose_game (&rig, "Spaceship Race");
  g_assert_true (rig_shows (&rig, "Launch"));
  rig_do (&rig, "view.back");

  choose_friend (&rig, TRUE);
  rig_activate (&rig, "Share the Keyboard");
  press_play (&rig);
  g_assert_true (rps_turns_is_sharing (fixture_get_table (&rig.model)));
}

static void
test_whoever_is_imported_on_a_new_computer_is_in_sight (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autoptr (HistoryPath) backup = new_history_path ();

  g_settings_reset (rig.model.settings, "first-name");
  shelf_beat_all_but (backup, "Robin", "climber");
  rps_editor_import (rig.model.editor, backup);
  fixture_settle (&rig.model);

  g_assert_cmpstr (gtk_editable_get_text (rig_find (&rig, "first_name")), ==, "Robin");
}

static guint
count_controls (GtkWidget *widget)
{
  guint n_controls = 0;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return 0;
  if (GTK_IS_BUTTON (widget) || GTK_IS_TEXT (widget))
    return 1;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    n_controls += count_controls (child);

  return n_controls;
}

static void
test_it_has_under_20_controls (void)
{
  g_auto (Rig) rig = rig_open ();

  fixture_play (&rig.model, "rock", "P");
  rig_do (&rig, "win.new-match");
  rig_wait_for (&rig, "Continue: Ann 1, Always Rock 0");
  g_assert_cmpuint (count_controls (rig_get_view (&rig)), <, 20);
}

static void
test_who_goes_first_is_a_decider_here_and_saves_no_mode (void)
{
  g_auto (Rig) rig = rig_open ();

  choose_friend (&rig, TRUE);
  gtk_editable_set_text (rig_find (&rig, "second_name"), "Bob");
  rig_activate (&rig, "Phones");
  rig_reopen (&rig);
  g_assert_true (gtk_toggle_button_get_active (rig_find (&rig, "phones_button")));

  rig_activate (&rig, "Who Goes First?");
  rig_throw (&rig, "P>R");
  rig_wait_for (&rig, "Ann goes first, with no ties");
  g_assert_cmpint (rps_settings_get_mode (rig.model.settings, RPS_COMPANY_FRIEND), ==,
                   RPS_MODE_BEST_OF);
}

static void
test_a_face_may_be_chosen_before_the_name (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsPlayer anna = rps_player_person ("Anna", 0);
  GtkWidget *button = rig_find (&rig, "second_face");

  choose_friend (&rig, TRUE);
  g_signal_emit_by_name (button, "clicked");
  g_signal_emit_by_name (gtk_widget_get_next_sibling (gtk_root_get_focus (GTK_ROOT (rig.window))),
                         "clicked");
  gtk_editable_set_text (rig_find (&rig, "second_name"), "An");
  gtk_editable_set_text (rig_find (&rig, "second_name"), "Anna");
  rig_reopen (&rig);
  fixture_reload (&rig.model);

  /* The third look, in the orange of Player 2. */
  g_assert_cmpuint (rps_history_get_face (rig.model.history, &anna), ==, rps_faces_make (2, 5));
  g_assert_cmpuint (g_list_model_get_n_items (rps_history_get_people (rig.model.history)), ==, 1);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();
  g_test_add_func ("/start-view/play-has-the-focus", test_play_has_the_focus);
  g_test_add_func ("/start-view/everything-is-as-it-was-left", test_everything_is_as_it_was_left);
  g_test_add_func ("/start-view/a-typed-length-must-fit", test_a_typed_length_must_fit);
  g_test_add_func ("/start-view/the-same-name-twice-is-refused",
                   test_the_same_name_twice_is_refused);
  g_test_add_func ("/start-view/a-long-paste-is-cut-with-a-message",
                   test_a_long_paste_is_cut_with_a_message);
  g_test_add_func ("/start-view/it-shows-a-length-that-was-set-for-a-tournament",
                   test_it_shows_a_length_that_was_set_for_a_tournament);
  g_test_add_func ("/start-view/every-mode-is-offered-wherever-it-is-allowed",
                   test_every_mode_is_offered_wherever_it_is_allowed);
  g_test_add_func ("/start-view/a-face-greets-when-it-is-chosen",
                   test_a_face_greets_when_it_is_chosen);
  g_test_add_func ("/start-view/a-hand-is-a-throw-against-the-computer-only",
                   test_a_hand_is_a_throw_against_the_computer_only);
  g_test_add_func ("/start-view/the-other-games-are-found-from-here",
                   test_the_other_games_are_found_from_here);
  g_test_add_func ("/start-view/whoever-is-imported-on-a-new-computer-is-in-sight",
                   test_whoever_is_imported_on_a_new_computer_is_in_sight);
  g_test_add_func ("/start-view/it-has-under-20-controls", test_it_has_under_20_controls);
  g_test_add_func ("/start-view/who-goes-first-is-a-decider-here-and-saves-no-mode",
                   test_who_goes_first_is_a_decider_here_and_saves_no_mode);
  g_test_add_func ("/start-view/a-face-may-be-chosen-before-the-name",
                   test_a_face_may_be_chosen_before_the_name);

  return g_test_run ();
}
