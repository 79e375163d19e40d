/* The lobby, and the games with guests in them. */

#include "model/room/backing.h"
#include "net/invitation.h"
#include "rig.h"
#include "views/group/decision-view.h"
#include "views/guests/lobby-view.h"
#include "views/match/match-view.h"

static void
end_invitation (Rig *rig)
{
  rig_do (rig, "win.end-invitation");
  g_assert_null (rps_party_get_address (rig->model.party));
}

static void
test_invite_takes_the_first_player_and_start_a_guest (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_MATCH, "");
  end_invitation (&rig);
  gtk_editable_set_text (rig_find (&rig, "first_name"), "Ann");
  gtk_toggle_button_set_active (rig_find (&rig, "friend_button"), TRUE);
  rig_activate (&rig, "Phones");
  rig_activate (&rig, "Play");
  rig_wait_for (&rig, "Scan to join");
  rig_activate (&rig, "Start");
  rig_wait_for (&rig, "It takes two. Wait for a guest to join.");

  fixture_join (&rig.model, "<b>Bob&");
  rig_wait_for (&rig, "<b>Bob&");
  rig_activate (&rig, "Start");
  rig_wait_for (&rig, "Throw with a key");
  rig_throw (&rig, "P");
  rig_wait_for (&rig, "Waiting for <b>Bob&");
  fixture_pick (&rig.model, "<b>Bob&", RPS_THROW_ROCK);
  rig_wait_for (&rig, "Paper covers rock");
}

static void
test_a_group_plays_on_with_its_guests (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_MATCH, "");
  fixture_join (&rig.model, "Ann Bob");
  rig_do (&rig, "win.group");
  rig_wait_for (&rig, "Pick a Winner · 2 Players");
  rig_wait_for (&rig, "2 Guests");
  rig_activate (&rig, "Start");
  rig_wait_for (&rig, "Waiting for Ann and Bob");

  fixture_pick (&rig.model, "Ann", RPS_THROW_PAPER);
  rig_wait_for (&rig, "Waiting for Bob");
  rig_do (&rig, "win.guests");
  rig_activate (&rig, "Back to the Game");
  rig_do (&rig, "win.guests");
  rig_do (&rig, "view.back");
  g_assert_true (RPS_IS_DECISION_VIEW (rig_get_view (&rig)));
  fixture_pick (&rig.model, "Bob", RPS_THROW_ROCK);
  rig_wait_for (&rig, "Ann wins");
}

static void
test_a_claim_in_mid_game_is_told_and_agreed_to (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_MATCH, "Ann Bob");
  rig_activate (&rig, "Start");
  fixture_join (&rig.model, "bob");
  rig_wait_for (&rig, "Waiting for your OK: bob");
  g_assert_false (rps_turns_has_guests (fixture_get_table (&rig.model)));

  rig_activate (&rig, "Agree to All");
  g_assert_true (RPS_IS_MATCH_VIEW (rig_get_view (&rig)));
  g_assert_true (rps_turns_has_guests (fixture_get_table (&rig.model)));
}

static void
test_a_guest_is_renamed_moved_or_removed (void)
{
  g_auto (Rig) rig = rig_open ();
  guint cy;

  rig_invite (&rig, RPS_DESTINATION_DECISION, "");
  fixture_join (&rig.model, "Ann Bob");
  cy = rps_guest_get_id (fixture_join (&rig.model, "Cy"));
  rig_activate (&rig, "Bob");
  gtk_editable_set_text (rig_find (&rig, "entry"), "ann");
  g_assert_false (gtk_widget_is_sensitive (rig_find (&rig, "button")));
  g_signal_emit_by_name (rig_find (&rig, "entry"), "entry-activated");
  g_assert_nonnull (rps_party_find (rig.model.party, "bob"));
  gtk_editable_set_text (rig_find (&rig, "entry"), "Robert");
  rig_activate (&rig, "Rename");

  rig_activate (&rig, "Robert");
  rig_activate (&rig, "Move to This Screen");
  rig_wait_for (&rig, "At This Screen");
  g_assert_true (RPS_IS_LOBBY_VIEW (rig_get_view (&rig)));
  gtk_widget_activate_action (rig_get_view (&rig), "lobby.remove", "u", cy);
  rig_activate (&rig, "Start");
  rig_wait_for (&rig, "Waiting for Robert and Ann");
  rig_wait_for (&rig, "Robert’s turn");
}

static void
test_nobodys_coming_or_picking_moves_the_focus (void)
{
  g_auto (Rig) rig = rig_open ();
  GtkWidget *focus;

  rig_invite (&rig, RPS_DESTINATION_DECISION, "");
  fixture_join (&rig.model, "Ann");
  gtk_widget_child_focus (rig_find (&rig, "guest_chips"), GTK_DIR_TAB_FORWARD);
  focus = gtk_window_get_focus (GTK_WINDOW (rig.window));
  fixture_join (&rig.model, "Bob Cy");
  g_assert_true (gtk_widget_is_ancestor (focus, rig_find (&rig, "guest_chips")));
  g_assert_true (gtk_widget_is_focus (focus));

  rig_activate (&rig, "Start");
  rig_wait_for (&rig, "Waiting for Ann, Bob and Cy");
  focus = gtk_widget_get_last_child (gtk_widget_get_last_child (rig_find (&rig, "grid")));
  g_assert_true (gtk_widget_grab_focus (focus));
  fixture_pick (&rig.model, "Ann", RPS_THROW_ROCK);
  g_assert_true (gtk_widget_is_focus (focus));
}

static void
test_with_no_visitor_it_says_what_to_check (void)
{
  g_auto (Rig) rig = rig_open ();
  GtkWidget *notice;
  g_autoptr (GUri) address = NULL;
  g_autofree char *hint = NULL;

  rig_invite (&rig, RPS_DESTINATION_MATCH, "");
  notice = rig_find (&rig, "notice");
  g_assert_false (gtk_widget_get_visible (notice));
  fake_clock_advance (RPS_INVITATION_LONELY_SECONDS * 1000);
  g_assert_true (gtk_widget_get_visible (notice));

  address = g_uri_parse (rps_party_get_address (rig.model.party), G_URI_FLAGS_NONE, NULL);
  hint = g_strdup_printf ("*firewall*port %d*iPhone*Camera*Android*Nearby devices*",
                          g_uri_get_port (address));
  g_assert_true (g_pattern_match_simple (
      hint, gtk_label_get_text (GTK_LABEL (adw_bin_get_child (ADW_BIN (notice))))));
}

static void
test_a_closed_door_hides_the_code (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_MATCH, "");
  rig_activate (&rig, "Close the Door");
  g_assert_true (rps_party_is_door_closed (rig.model.party));
  g_assert_false (rig_shows (&rig, "Scan to join"));
  rig_activate (&rig, "Open the Door");
  rig_wait_for (&rig, "Scan to join");
}

static void
test_without_an_address_it_says_why_and_people_here_play (void)
{
  g_auto (Rig) rig = rig_open ();
  const char *trouble = NULL;

  /* An address for examples, which no computer has. */
  g_assert_null (rps_launch_invite (
      rig.model.all, rig.window,
      &(RpsOptions){ .request.roster = roster_of ("Ann Bob"), .host = "192.0.2.1" }, &trouble));
  g_assert_nonnull (strstr (trouble, "192.0.2.1"));
  rig_wait_for (&rig, trouble);
  rig_activate (&rig, "Start");
  rig_wait_for (&rig, "Ann’s turn");
}

static void
test_the_podium_names_the_best_guesser (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsGuest *dee;

  rig_invite (&rig, RPS_DESTINATION_NEW_TOURNAMENT, "Ann Bob Cy");
  rig_activate (&rig, "Start");
  dee = fixture_join (&rig.model, "Dee");
  for (guint i = 0; i < 2; i++)
    {
      fixture_back (&rig.model, dee, RPS_SIDE_FIRST);
      rig_do (&rig, "win.next-match");
      rig_throw (&rig, "P>R");
      rig_do (&rig, "win.standings");
    }
  rig_wait_for (&rig, "Best guesser: Dee, with 2 right");
}

static GtkApplicationInhibitFlags inhibited;

/* These two stand in for GTK's, which need a session manager or a portal to tell. */
guint
gtk_application_inhibit (GtkApplication *application,
                         GtkWindow *window,
                         GtkApplicationInhibitFlags flags,
                         const char *reason)
{
  g_assert_cmpint (inhibited, ==, 0);
  inhibited = flags;

  return 7;
}

void
gtk_application_uninhibit (GtkApplication *application, guint cookie)
{
  g_assert_cmpuint (cookie, ==, 7);
  inhibited = 0;
}

static void
test_the_screen_stays_awake_while_guests_are_joined (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_MATCH, "");
  g_assert_cmpint (inhibited, ==, 0);

  fixture_join (&rig.model, "Ann Bob");
  fake_clock_advance (2 * 60 * 1000);
  g_assert_cmpint (inhibited, ==, GTK_APPLICATION_INHIBIT_IDLE | GTK_APPLICATION_INHIBIT_SUSPEND);

  fake_clock_advance (2 * 60 * 1000);
  g_assert_cmpint (inhibited, ==, 0);

  rps_guest_hear (rps_party_get (rig.model.party, 0));
  g_assert_cmpint (inhibited, !=, 0);
  end_invitation (&rig);
  g_assert_cmpint (inhibited, ==, 0);
}

static void
test_one_claim_can_be_agreed_to_alone (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_DECISION, "Ann Bob");
  fixture_join (&rig.model, "ann bob");
  rig_wait_for (&rig, "takes a seat");
  rig_activate (&rig, "bob");
  rig_activate (&rig, "Agree");
  g_assert_nonnull (rps_party_find (rig.model.party, "bob"));
  g_assert_null (rps_party_find (rig.model.party, "ann"));
}

static void
test_sending_guests_away_takes_two_presses (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_MATCH, "");
  fixture_join (&rig.model, "Ann");
  rig_activate (&rig, "End the Invitation");
  rig_wait_for (&rig, "That sends every guest away. To do it, press once more.");
  g_assert_nonnull (rps_party_get_address (rig.model.party));
  g_signal_emit_by_name (rig_find (&rig, "end_button"), "clicked");
  g_assert_null (rps_party_get_address (rig.model.party));
}

static void
test_a_friend_with_no_name_is_a_guest (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_DECISION, "");
  fixture_join (&rig.model, "Zed");
  rig_do (&rig, "win.new-match");
  gtk_toggle_button_set_active (rig_find (&rig, "friend_button"), TRUE);
  rig_activate (&rig, "Play");
  rig_activate (&rig, "Start");
  g_assert_true (rps_turns_has_guests (fixture_get_table (&rig.model)));
}

static void
test_a_late_guest_enters_a_tournament_with_one_click (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsGuest *dee;

  rig_invite (&rig, RPS_DESTINATION_NEW_TOURNAMENT, "Ann Bob Cy");
  rig_activate (&rig, "Start");
  dee = fixture_join (&rig.model, "Dee");
  rig_do (&rig, "win.entrants");
  rig_activate (&rig, "Add Dee");
  fixture_settle (&rig.model);

  g_assert_true (rps_roster_has (&rps_history_get_tournament (rig.model.history)->roster,
                                 rps_guest_get_player (dee)));
  g_assert_true (rps_guest_is_vouched (dee));
}

static void
test_a_crowd_is_there_again_on_the_way_back (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_DECISION, "");
  fixture_join (&rig.model, "A B C D E F G H I J K Zoe");
  rig_activate (&rig, "Start");
  rig_do (&rig, "view.back");
  rig_wait_for (&rig, "Zoe");
  g_assert_true (RPS_IS_LOBBY_VIEW (rig_get_view (&rig)));
}

static void
test_the_address_is_copied (void)
{
  g_auto (Rig) rig = rig_open ();
  g_auto (GValue) copied = G_VALUE_INIT;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (rig.window));

  rig_invite (&rig, RPS_DESTINATION_MATCH, "");
  rig_activate (&rig, "Copy Address");
  rig_wait_for (&rig, "Copied. Paste it to a friend!");

  g_value_init (&copied, G_TYPE_STRING);
  g_assert_true (
      gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard), &copied, NULL));
  g_assert_true (g_str_has_prefix (g_value_get_string (&copied), "http://127.0.0.1:"));
}

/* It would go on hearing of the party, and ask the invitation, which has gone with the window. */
static void
test_news_that_waits_keeps_no_view_past_its_window (void)
{
  g_auto (Rig) rig = rig_open ();
  gpointer lobby;

  rig_invite (&rig, RPS_DESTINATION_MATCH, "");
  lobby = rig_get_view (&rig);
  g_object_add_weak_pointer (lobby, &lobby);
  rig_reopen (&rig);
  g_assert_null (lobby);
}

static void
test_the_lobby_leads_back_to_a_tournament_that_was_left (void)
{
  g_auto (Rig) rig = rig_open ();
  gint64 tag;

  rig_invite (&rig, RPS_DESTINATION_NEW_TOURNAMENT, "Ann Bob Cy");
  rig_activate (&rig, "Start");
  tag = rps_history_get_tournament (rig.model.history)->tag;
  rig_do (&rig, "view.back");
  rig_do (&rig, "win.guests");
  rig_activate (&rig, "Back to the Game");
  rig_wait_for (&rig, "Next Match");

  /* Invite on the first screen plans a match, and still offers the way back. */
  rig_do (&rig, "view.back");
  rig_do (&rig, "win.invite");
  g_assert_true (rig_shows (&rig, "Start"));
  rig_activate (&rig, "Back to the Game");
  rig_wait_for (&rig, "Next Match");
  g_assert_cmpint (rps_history_get_tournament (rig.model.history)->tag, ==, tag);
}

static void
test_guests_play_on_whatever_view_is_on_show (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_DECISION, "");
  fixture_join (&rig.model, "Ann Bob");
  rig_activate (&rig, "Start");
  rig_do (&rig, "win.new-match");
  fixture_pick (&rig.model, "Ann", RPS_THROW_PAPER);
  rig_do (&rig, "win.guests");
  rig_activate (&rig, "Back to the Game");
  rig_wait_for (&rig, "Waiting for Bob");
}

static void
test_a_game_that_ends_unseen_can_be_gone_back_to (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_DECISION, "");
  fixture_join (&rig.model, "Ann Bob");
  rig_activate (&rig, "Start");
  rig_do (&rig, "win.back");
  fixture_pick (&rig.model, "Ann", RPS_THROW_PAPER);
  fixture_pick (&rig.model, "Bob", RPS_THROW_ROCK);

  rig_activate (&rig, "Back to the Game");
  rig_wait_for (&rig, "Ann wins");
}

static void
add_here (Rig *rig, const char *names)
{
  GtkEditable *entry = rig_find_in (rig_find (rig, "locals"), "entry");

  gtk_editable_set_text (entry, names);
  g_signal_emit_by_name (entry, "entry-activated");
}

static void
test_the_game_is_chosen_here_and_what_cannot_be_is_explained (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_MATCH, "");
  fixture_join (&rig.model, "A B C D E F Alexandra Alexander");
  rig_activate (&rig, "Tournament");
  gtk_check_button_set_active (rig_find (&rig, "league_check"), TRUE);
  rig_wait_for (&rig, "League · 8 players");

  add_here (&rig, "Ivy, alexandra");
  rig_wait_for (&rig, "A league can have 8 players, and there are 9. This will be a knockout.");
  rig_wait_for (&rig, "Knockout · 9 players");
  g_assert_cmpstr (gtk_editable_get_text (rig_find_in (rig_find (&rig, "locals"), "entry")), ==,
                   "alexandra");

  add_here (&rig, "Jo");
  rig_activate (&rig, "Start");
  g_assert_cmpuint (rps_session_get_tournament (rig.model.session)->roster.len, ==, 10);
}

static void
test_a_refused_name_that_is_out_of_sight_stops_no_rumble (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_NEW_TOURNAMENT, "");
  fixture_join (&rig.model, "Ann Bob Cy");
  add_here (&rig, "ann");
  rig_activate (&rig, "Rumble");
  rig_activate (&rig, "Start");

  g_assert_nonnull (rps_session_get_rumble (rig.model.session));
}

static void
test_only_names_that_were_just_typed_are_seated (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsRoster group = roster_of ("Ann Bob");
  RpsRoster locals;

  rig_invite (&rig, RPS_DESTINATION_MATCH, "");
  rps_settings_set_group (rig.model.settings, &group);
  rig_do (&rig, "win.group");
  gtk_editable_set_text (rig_find (&rig, "entry"), "Cy");
  rig_activate (&rig, "Invite");
  rig_wait_for (&rig, "Pick a Winner · 1 Player");

  rig_activate (&rig, "+ Bob");
  rig_wait_for (&rig, "Pick a Winner · 2 Players");
  locals = rps_lobby_get_locals (rig.model.lobby);
  group = roster_of ("Cy Bob");
  g_assert_true (rps_roster_equal (&locals, &group));
}

static void
test_after_a_restart_it_offers_the_tournament_first (void)
{
  g_auto (Rig) rig = rig_open ();
  gint64 tag;

  rig_invite (&rig, RPS_DESTINATION_NEW_TOURNAMENT, "");
  fixture_join (&rig.model, "Ann Bob Cy");
  rig_activate (&rig, "Start");
  tag = rps_history_get_tournament (rig.model.history)->tag;

  rig_reopen (&rig);
  rig_invite (&rig, RPS_DESTINATION_NEW_TOURNAMENT, "");
  fixture_join (&rig.model, "Ann Bob");
  rig_wait_for (&rig, "Not here, so they would play at this screen: Cy");
  fixture_join (&rig.model, "Cy");
  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "go_on_button")));
  rig_activate (&rig, "Continue the Tournament");
  g_assert_cmpint (rps_history_get_tournament (rig.model.history)->tag, ==, tag);
  g_assert_true (rps_turns_has_only_guests (rps_session_get_table (rig.model.session, 0)));
}

static void
test_a_game_marks_who_is_away (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsGuest *bob;

  rig_invite (&rig, RPS_DESTINATION_DECISION, "Ann");
  bob = fixture_join (&rig.model, "Bob");
  rig_activate (&rig, "Start");
  fake_clock_advance (RPS_GUEST_AWAY_SECONDS * 1000);
  rig_wait_for (&rig, "Away: Bob");
  g_assert_true (
      gtk_widget_has_css_class (gtk_widget_get_last_child (rig_find (&rig, "grid")), "away"));

  rps_guest_hear (bob);
  g_assert_false (rig_shows (&rig, "Away: Bob"));
}

static void
test_ending_a_game_under_way_takes_two_presses (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsDecisionTable *first;

  rig_invite (&rig, RPS_DESTINATION_DECISION, "Ann Bob");
  rig_activate (&rig, "Start");
  first = rps_session_get_decision (rig.model.session);
  rig_do (&rig, "win.guests");
  rig_activate (&rig, "Start");
  rig_wait_for (&rig, "That ends the game under way. To do it, press once more.");
  g_assert_true (rps_session_get_decision (rig.model.session) == first);
  g_signal_emit_by_name (rig_find (&rig, "start_button"), "clicked");
  g_assert_true (RPS_IS_DECISION_VIEW (rig_get_view (&rig)));
}

static void
test_a_name_in_use_is_given_away_only_by_itself (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsGuest *second;

  rig_invite (&rig, RPS_DESTINATION_DECISION, "");
  fixture_join (&rig.model, "Ann");
  second = fixture_join (&rig.model, "ann");
  rig_wait_for (&rig, "name in use");
  g_assert_false (rig_shows (&rig, "Agree to All"));
  rig_activate (&rig, "ann");
  rig_activate (&rig, "Agree");
  g_assert_true (rps_party_find (rig.model.party, "ann") == second);
}

static void
test_a_new_tournament_has_only_those_who_are_there (void)
{
  g_auto (Rig) rig = rig_open ();

  shelf_add_tournament (rig.model.path, 1, "Ann Bob Cy");
  shelf_add_to_tournament (rig.model.path, 1, "Ann", "Bob");
  shelf_add_to_tournament (rig.model.path, 1, "Ann", "Cy");
  fixture_reload (&rig.model);
  rig_invite (&rig, RPS_DESTINATION_MATCH, "");
  rig_do (&rig, "win.new-tournament");
  rig_activate (&rig, "Invite");
  rig_wait_for (&rig, "Knockout · 0 players");

  fixture_join (&rig.model, "Ann Bob");
  rig_do (&rig, "win.new-tournament");
  rig_wait_for (&rig, "Knockout · 2 players");
}

static void
test_too_many_for_a_tournament_are_told_before_start (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_invite (&rig, RPS_DESTINATION_NEW_TOURNAMENT, "Ann");
  for (guint i = 0; i < 100; i++)
    {
      g_autofree char *name = g_strdup_printf ("G%u", i);

      fixture_join (&rig.model, name);
    }
  rig_wait_for (&rig, "A tournament can have 100 players, and there are 101.");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/lobby/invite-takes-the-first-player-and-start-a-guest",
                   test_invite_takes_the_first_player_and_start_a_guest);
  g_test_add_func ("/lobby/a-group-plays-on-with-its-guests",
                   test_a_group_plays_on_with_its_guests);
  g_test_add_func ("/lobby/a-claim-in-mid-game-is-told-and-agreed-to",
                   test_a_claim_in_mid_game_is_told_and_agreed_to);
  g_test_add_func ("/lobby/a-guest-is-renamed-moved-or-removed",
                   test_a_guest_is_renamed_moved_or_removed);
  g_test_add_func ("/lobby/nobodys-coming-or-picking-moves-the-focus",
                   test_nobodys_coming_or_picking_moves_the_focus);
  g_test_add_func ("/lobby/with-no-visitor-it-says-what-to-check",
                   test_with_no_visitor_it_says_what_to_check);
  g_test_add_func ("/lobby/a-closed-door-hides-the-code", test_a_closed_door_hides_the_code);
  g_test_add_func ("/lobby/without-an-address-it-says-why-and-people-here-play",
                   test_without_an_address_it_says_why_and_people_here_play);
  g_test_add_func ("/lobby/the-podium-names-the-best-guesser",
                   test_the_podium_names_the_best_guesser);
  g_test_add_func ("/lobby/the-screen-stays-awake-while-guests-are-joined",
                   test_the_screen_stays_awake_while_guests_are_joined);
  g_test_add_func ("/lobby/one-claim-can-be-agreed-to-alone",
                   test_one_claim_can_be_agreed_to_alone);
  g_test_add_func ("/lobby/sending-guests-away-takes-two-presses",
                   test_sending_guests_away_takes_two_presses);
  g_test_add_func ("/lobby/a-friend-with-no-name-is-a-guest",
                   test_a_friend_with_no_name_is_a_guest);
  g_test_add_func ("/lobby/a-late-guest-enters-a-tournament-with-one-click",
                   test_a_late_guest_enters_a_tournament_with_one_click);
  g_test_add_func ("/lobby/a-crowd-is-there-again-on-the-way-back",
                   test_a_crowd_is_there_again_on_the_way_back);
  g_test_add_func ("/lobby/the-address-is-copied", test_the_address_is_copied);
  g_test_add_func ("/lobby/news-that-waits-keeps-no-view-past-its-window",
                   test_news_that_waits_keeps_no_view_past_its_window);
  g_test_add_func ("/lobby/the-lobby-leads-back-to-a-tournament-that-was-left",
                   test_the_lobby_leads_back_to_a_tournament_that_was_left);
  g_test_add_func ("/lobby/guests-play-on-whatever-view-is-on-show",
                   test_guests_play_on_whatever_view_is_on_show);
  g_test_add_func ("/lobby/a-game-that-ends-unseen-can-be-gone-back-to",
                   test_a_game_that_ends_unseen_can_be_gone_back_to);
  g_test_add_func ("/lobby/the-game-is-chosen-here-and-what-cannot-be-is-explained",
                   test_the_game_is_chosen_here_and_what_cannot_be_is_explained);
  g_test_add_func ("/lobby/only-names-that-were-just-typed-are-seated",
                   test_only_names_that_were_just_typed_are_seated);
  g_test_add_func ("/lobby/after-a-restart-it-offers-the-tournament-first",
                   test_after_a_restart_it_offers_the_tournament_first);
  g_test_add_func ("/lobby/a-game-marks-who-is-away", test_a_game_marks_who_is_away);
  g_test_add_func ("/lobby/ending-a-game-under-way-takes-two-presses",
                   test_ending_a_game_under_way_takes_two_presses);
  g_test_add_func ("/lobby/a-name-in-use-is-given-away-only-by-itself",
                   test_a_name_in_use_is_given_away_only_by_itself);
  g_test_add_func ("/lobby/a-new-tournament-has-only-those-who-are-there",
                   test_a_new_tournament_has_only_those_who_are_there);
  g_test_add_func ("/lobby/too-many-for-a-tournament-are-told-before-start",
                   test_too_many_for_a_tournament_are_told_before_start);
  g_test_add_func ("/lobby/a-refused-name-that-is-out-of-sight-stops-no-rumble",
                   test_a_refused_name_that_is_out_of_sight_stops_no_rumble);

  return g_test_run ();
}
