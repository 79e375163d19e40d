/* The window while a room plays. */

#include "fixture-room.h"
#include "rig.h"
#include "views/guests/lobby-view.h"
#include "views/stage/stage-view.h"

#define EIGHT "Ann Bob Cy Dee Eva Finn Gus Hana"

static void
start (Rig *rig, RpsDestination destination, const char *here, const char *guests)
{
  g_settings_set_uint (rig->model.settings, "rumble-length", 2);
  rig_invite (rig, destination, here);
  fixture_join (&rig->model, guests);
  rig_activate (rig, "Start");
}

static gboolean
is_on_show (Rig *rig, const char *id)
{
  fixture_settle (&rig->model);
  gtk_test_widget_wait_for_draw (GTK_WIDGET (rig->window));

  return gtk_widget_get_mapped (rig_find (rig, id));
}

static void
test_a_rumble_builds_to_its_final_and_plays_again (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autofree char *verdict = NULL;

  start (&rig, RPS_DESTINATION_RUMBLE, "", EIGHT);
  rig_wait_for (&rig, "Bout 1 of 2");
  rig_wait_for (&rig, "Three rounds against each rival: 1 point a round, and 2 more for the bout.");
  for (guint round = 0; round < 2 * RPS_BOUT_ROUNDS; round++)
    room_throw (&rig.model, NULL);
  rig_wait_for (&rig, "Last Bout");
  g_assert_true (is_on_show (&rig, "small_tables"));

  room_await_round (&rig.model);
  rig_wait_for (&rig, "Final");
  g_assert_true (is_on_show (&rig, "backers"));
  verdict = g_strconcat (room_get_name (&rig.model, 0, RPS_SIDE_FIRST), " wins the Rumble", NULL);
  room_play_out (&rig.model);
  rig_wait_for (&rig, verdict);

  fixture_pass_time (&rig.model, 3000);
  g_assert_true (is_on_show (&rig, "podium"));
  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "again_button")));
  rig_activate (&rig, "Play Again");
  rig_wait_for (&rig, "Bout 1 of 2");
  rig_do (&rig, "view.back");
  rig_wait_for (&rig, "This Evening");
}

static void
test_group_leads_to_a_rumble (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_MATCH, "");
  rig_do (&rig, "win.new-match");
  rig_do (&rig, "win.group");
  rig_activate (&rig, "Rumble");
  g_assert_false (is_on_show (&rig, "names"));
  rig_do (&rig, "default.activate");
  rig_wait_for (&rig, "Rumble · 10 bouts");
  rig_activate (&rig, "Start");
  rig_wait_for (&rig, "A Rumble takes three phones. Wait for more guests to join.");

  rig_activate (&rig, "30 s");
  g_assert_cmpuint (g_settings_get_uint (rig.model.settings, "clock"), ==, 30);
}

static void
test_a_tournament_needs_one_press (void)
{
  g_auto (Rig) rig = rig_open ();

  start (&rig, RPS_DESTINATION_NEW_TOURNAMENT, "", EIGHT);
  g_assert_true (is_on_show (&rig, "chart"));
  room_throw (&rig.model, NULL);
  g_assert_true (is_on_show (&rig, "top_table"));
  room_play_out (&rig.model);
  fixture_pass_time (&rig.model, 3000);
  g_assert_true (is_on_show (&rig, "podium"));

  rig_activate (&rig, "Play Again");
  rig_wait_for (&rig, "Quarter-finals");
  g_assert_true (RPS_IS_STAGE_VIEW (rig_get_view (&rig)));
}

static void
reach_final (Rig *rig)
{
  start (rig, RPS_DESTINATION_NEW_TOURNAMENT, "", "Ann Bob Cy Dee");
  room_throw (&rig->model, NULL);
  room_await_round (&rig->model);
  rig_wait_for (rig, "Final");
}

static void
test_a_final_that_is_missed_ends_on_the_podium (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autofree char *idle = NULL;

  reach_final (&rig);
  idle = g_strdup (room_get_name (&rig.model, 0, RPS_SIDE_FIRST));
  room_throw (&rig.model, idle);
  fixture_pass_time (&rig.model, 35000);

  g_assert_false (RPS_IS_STAGE_VIEW (rig_get_view (&rig)));
  g_assert_true (is_on_show (&rig, "podium"));
}

static void
test_so_does_a_paused_one_whose_player_is_forgotten (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autofree char *name = NULL;

  reach_final (&rig);
  name = g_strdup (room_get_name (&rig.model, 0, RPS_SIDE_FIRST));
  rig_do (&rig, "win.pause");
  fixture_edit (&rig.model, RPS_EDIT_FORGET, name, NULL);
  fixture_settle (&rig.model);

  g_assert_false (RPS_IS_STAGE_VIEW (rig_get_view (&rig)));
}

static void
test_the_standings_pause_it_and_the_lobby_does_not (void)
{
  g_auto (Rig) rig = rig_open ();

  start (&rig, RPS_DESTINATION_NEW_TOURNAMENT, "", EIGHT);
  rig_do (&rig, "view.back");
  rig_wait_for (&rig, "The game is paused");
  rig_activate (&rig, "Resume");
  g_assert_true (RPS_IS_STAGE_VIEW (rig_get_view (&rig)));

  rig_do (&rig, "win.guests");
  room_play_out (&rig.model);
  fixture_pass_time (&rig.model, 3000);
  g_assert_true (RPS_IS_LOBBY_VIEW (rig_get_view (&rig)));
  rig_do (&rig, "win.back");
  g_assert_true (is_on_show (&rig, "podium"));
}

static void
test_the_room_hears_a_last_call (void)
{
  g_auto (Rig) rig = rig_open ();

  start (&rig, RPS_DESTINATION_NEW_TOURNAMENT, "", EIGHT);
  room_throw (&rig.model, "Gus");
  fixture_pass_time (&rig.model, 10000);
  rig_wait_for (&rig, "Last call for Gus!");
}

static void
test_a_crowd_is_armies_and_its_verdict_answers_the_question (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsRequest rules = { .goal = RPS_GOAL_WINNER };

  rps_question_set (&rules.question, "Who gets the cake?");
  rig_invite (&rig, RPS_DESTINATION_DECISION, "");
  room_start (&rig.model, EIGHT " Ivo Jo Kim Lea Mo", RPS_GAME_DECISION, rules);
  g_assert_true (is_on_show (&rig, "armies"));
  room_throw (&rig.model, NULL);
  g_assert_true (is_on_show (&rig, "armies"));
  g_assert_false (is_on_show (&rig, "reasons"));
  rig_wait_for (&rig, "Who gets the cake? Ann!");
  g_assert_true (gtk_widget_has_css_class (rig_find (&rig, "again_button"), "suggested-action"));
}

static void
test_the_remote_is_given_and_taken_with_one_press (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsGuest *bob;

  rig_invite (&rig, RPS_DESTINATION_RUMBLE, "");
  bob = fixture_join (&rig.model, "Ann Cy Bob");
  gtk_widget_activate_action (rig_get_view (&rig), "lobby.remote", "u", rps_guest_get_id (bob));
  rig_wait_for (&rig, "Bob has the remote, and can start games.");
  gtk_widget_activate_action (rig_get_view (&rig), "lobby.remote", "u", rps_guest_get_id (bob));
  g_assert_null (rps_party_get_remote (rig.model.party));
}

static void
test_the_stage_is_dark_for_as_long_as_the_invitation (void)
{
  g_auto (Rig) rig = rig_open ();
  AdwStyleManager *styles = adw_style_manager_get_default ();
  GtkWidget *code;

  start (&rig, RPS_DESTINATION_RUMBLE, "", EIGHT);
  g_assert_true (adw_style_manager_get_dark (styles));
  code = rig_find_in (rig_find (&rig, "stage_foot"), "code");
  g_assert_true (gtk_widget_is_visible (code));
  rps_party_set_door_closed (rig.model.party, TRUE);
  g_assert_false (gtk_widget_is_visible (code));

  rig_do (&rig, "win.end-invitation");
  g_assert_false (adw_style_manager_get_dark (styles));
  g_assert_false (RPS_IS_STAGE_VIEW (rig_get_view (&rig)));
}

static void
test_a_slip_does_not_lose_a_rumble (void)
{
  g_auto (Rig) rig = rig_open ();

  start (&rig, RPS_DESTINATION_RUMBLE, "", EIGHT);
  rig_wait_for (&rig, "Bout 1 of 2");
  rig_do (&rig, "view.back");
  g_assert_true (rps_session_is_paused (rig.model.session));

  rig_activate (&rig, "Tournament");
  rig_activate (&rig, "Start");
  rig_wait_for (&rig, "That ends the game under way. To do it, press once more.");
  g_assert_nonnull (rps_session_get_rumble (rig.model.session));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/stage/a-rumble-builds-to-its-final-and-plays-again",
                   test_a_rumble_builds_to_its_final_and_plays_again);
  g_test_add_func ("/stage/group-leads-to-a-rumble", test_group_leads_to_a_rumble);
  g_test_add_func ("/stage/a-tournament-needs-one-press", test_a_tournament_needs_one_press);
  g_test_add_func ("/stage/a-final-that-is-missed-ends-on-the-podium",
                   test_a_final_that_is_missed_ends_on_the_podium);
  g_test_add_func ("/stage/so-does-a-paused-one-whose-player-is-forgotten",
                   test_so_does_a_paused_one_whose_player_is_forgotten);
  g_test_add_func ("/stage/the-standings-pause-it-and-the-lobby-does-not",
                   test_the_standings_pause_it_and_the_lobby_does_not);
  g_test_add_func ("/stage/the-room-hears-a-last-call", test_the_room_hears_a_last_call);
  g_test_add_func ("/stage/a-crowd-is-armies-and-its-verdict-answers-the-question",
                   test_a_crowd_is_armies_and_its_verdict_answers_the_question);
  g_test_add_func ("/stage/the-remote-is-given-and-taken-with-one-press",
                   test_the_remote_is_given_and_taken_with_one_press);
  g_test_add_func ("/stage/the-stage-is-dark-for-as-long-as-the-invitation",
                   test_the_stage_is_dark_for_as_long_as_the_invitation);
  g_test_add_func ("/stage/a-slip-does-not-lose-a-rumble", test_a_slip_does_not_lose_a_rumble);

  return g_test_run ();
}
