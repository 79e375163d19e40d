/* Guests who come back, leave, or look after themselves, with no network. */

#include "fixture.h"
#include "text/guests/party-words.h"

#define AWAY_MS (RPS_GUEST_AWAY_SECONDS * 1000)
#define CHALLENGE_MS (RPS_GUEST_CHALLENGE_SECONDS * 1000)

static RpsDenial
try_name (Fixture *fixture, const char *name)
{
  guint id;

  return rps_lobby_join (fixture->lobby, name, &id);
}

static void
plan (Fixture *fixture, RpsGame game, const char *list)
{
  rps_lobby_plan (fixture->lobby, game,
                  &(RpsRequest){ .roster = roster_of (list), .has_mode = TRUE, RPS_MODE_DECIDER });
}

static void
start (Fixture *fixture, RpsGame game, const char *list)
{
  plan (fixture, game, list);
  g_assert_true (rps_lobby_start (fixture->lobby));
  fixture_settle (fixture);
}

static void
fill_up (Fixture *fixture)
{
  for (guint i = 0; rps_party_check_door (fixture->party) == RPS_DENIAL_NONE; i++)
    {
      g_autofree char *name = g_strdup_printf ("Guest %u", i);

      g_assert_cmpint (try_name (fixture, name), ==, RPS_DENIAL_NONE);
    }
}

static void
make_ann_known (Fixture *fixture)
{
  fixture_play (fixture, "rock", "R");
  fixture_reload (fixture);
}

static void
assert_next_players (Fixture *fixture, const char *names)
{
  RpsRoster expected = roster_of (names);
  RpsRoster people;

  g_assert_cmpuint (rps_lobby_get_people (fixture->lobby, &people), ==, expected.len);
  g_assert_true (rps_roster_equal (&people, &expected));
}

static void
assert_deciders (Fixture *fixture, const char *names)
{
  RpsRoster expected = roster_of (names);

  g_assert_true (rps_roster_equal (
      &rps_decision_table_get_decision (fixture_get_group (fixture))->roster, &expected));
}

static RpsTable *
get_table (Fixture *fixture)
{
  return rps_session_get_table (fixture->session, 0);
}

static gboolean
is_seated (Fixture *fixture, RpsGuest *guest)
{
  return rps_table_find_guest (get_table (fixture), guest) != RPS_NO_SEAT;
}

static void
pick (Fixture *fixture, RpsGuest *guest, RpsThrow throw)
{
  g_assert_true (is_seated (fixture, guest));
  rps_table_pick (get_table (fixture), rps_table_find_guest (get_table (fixture), guest), throw);
  fixture_settle (fixture);
}

static void
test_a_name_must_be_there_and_short (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  g_autofree char *long_name = g_strnfill (RPS_NAME_MAX_CHARS + 1, 'x');

  g_assert_cmpint (try_name (&fixture, " Zoë\n"), ==, RPS_DENIAL_NONE);
  g_assert_cmpint (try_name (&fixture, " \u200B"), ==, RPS_DENIAL_BLANK);
  g_assert_cmpint (try_name (&fixture, long_name), ==, RPS_DENIAL_TOO_LONG);
  g_assert_cmpuint (rps_party_count (fixture.party), ==, 1);
  g_assert_cmpint (rps_guest_get_claim (fixture_join (&fixture, "ZOE\u0308")), ==,
                   RPS_CLAIM_CONTESTED);
}

static void
test_a_seat_and_its_pick_pass_to_a_new_browser_at_once (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *again;

  fixture_join (&fixture, "Bob");
  start (&fixture, RPS_GAME_MATCH, "Ann");
  fixture_pick (&fixture, "Bob", RPS_THROW_PAPER);
  again = fixture_join (&fixture, "bob");
  g_assert_false (is_seated (&fixture, again));

  rps_party_agree_to (fixture.party, again, NULL);
  g_assert_cmpuint (rps_party_count (fixture.party), ==, 1);
  g_assert_true (is_seated (&fixture, again));
  fixture_throw (&fixture, "R ");
  assert_shelf (fixture.path, "Ann-Bob second RP");
}

/* What a guest can see of it is the same, or they could find out who is known here. */
static void
test_one_press_gives_away_no_name_that_a_browser_is_using (void)
{
  for (guint is_known = FALSE; is_known <= TRUE; is_known++)
    {
      g_auto (Fixture) fixture = fixture_open ();
      RpsGuest *first, *second;

      if (is_known)
        make_ann_known (&fixture);
      first = fixture_join (&fixture, "Ann");
      second = fixture_join (&fixture, "Ann");
      rps_guest_hear (first);
      fake_clock_advance (CHALLENGE_MS);
      start (&fixture, RPS_GAME_MATCH, "Bob");
      g_assert_true (is_seated (&fixture, first));
      g_assert_cmpint (rps_guest_get_claim (second), ==, RPS_CLAIM_CONTESTED);

      fake_clock_advance (AWAY_MS);
      rps_party_agree (fixture.party);
      g_assert_true (is_seated (&fixture, first));

      rps_guest_hear (second);
      rps_party_agree (fixture.party);
      g_assert_true (is_seated (&fixture, second));
    }
}

static void
test_joining_over_and_over_leaves_no_ghost (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *last = NULL;

  for (guint i = 0; i < 4; i++)
    last = fixture_join (&fixture, "Bob");
  fake_clock_advance (CHALLENGE_MS);
  plan (&fixture, RPS_GAME_DECISION, "Ann");
  assert_next_players (&fixture, "Ann Bob");

  g_assert_true (rps_lobby_start (fixture.lobby));
  g_assert_cmpuint (rps_party_count (fixture.party), ==, 1);
  g_assert_true (is_seated (&fixture, last));
}

static void
test_a_closed_door_lets_in_only_whoever_had_a_seat (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *bob, *cy;

  fixture_join (&fixture, "Bob");
  plan (&fixture, RPS_GAME_DECISION, "Ann");
  rps_party_set_door_closed (fixture.party, TRUE);
  bob = fixture_join (&fixture, "Bob");
  cy = fixture_join (&fixture, "Cy");
  fake_clock_advance (CHALLENGE_MS);
  assert_takes (rps_party_words_claims (fixture.party), "Waiting for your OK: Bob");

  g_assert_true (rps_lobby_start (fixture.lobby));
  assert_deciders (&fixture, "Ann Bob");
  g_assert_true (is_seated (&fixture, bob));
  g_assert_true (rps_guest_is_outside (cy));

  rps_party_set_door_closed (fixture.party, FALSE);
  g_assert_true (rps_guest_is_agreed (cy));
  assert_next_players (&fixture, "Ann Bob Cy");
}

static void
test_a_full_room_lets_in_only_whoever_had_a_seat (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *again;

  fixture_join (&fixture, "Bob");
  fill_up (&fixture);
  g_assert_cmpuint (rps_party_count (fixture.party), ==, 100);
  start (&fixture, RPS_GAME_DECISION, "");
  g_assert_cmpint (try_name (&fixture, "Cy"), ==, RPS_DENIAL_FULL);

  again = fixture_join (&fixture, "Bob");
  g_assert_cmpint (rps_lobby_correct_name (fixture.lobby, again, "Cy"), ==, RPS_DENIAL_FULL);
  rps_party_agree_to (fixture.party, again, NULL);
  g_assert_true (is_seated (&fixture, again));
  g_assert_cmpuint (rps_party_count (fixture.party), ==, 100);
}

static void
test_those_who_are_away_take_no_place_and_are_not_dealt_in (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *sleeper = fixture_join (&fixture, "Eva");

  fill_up (&fixture);
  fake_clock_advance (AWAY_MS);
  fixture_join (&fixture, "Ann Bob");
  g_settings_set_uint (fixture.settings, "clock", 0);
  start (&fixture, RPS_GAME_DECISION, "");
  assert_deciders (&fixture, "Ann Bob");

  fake_clock_advance (RPS_GUEST_GONE_SECONDS * 1000);
  g_assert_cmpuint (rps_party_count_inside (fixture.party, RPS_PRESENCE_AWAY), ==, 0);
  assert_takes (rps_party_words_missed (fixture.party, fixture.session), "Away: Ann and Bob");
  rps_guest_hear (sleeper);
  assert_next_players (&fixture, "Eva");
}

static void
test_an_endless_stream_of_guests_is_not_all_kept (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  for (guint i = 0; i < 400; i++)
    {
      g_autofree char *name = g_strdup_printf ("G%u", i);

      fixture_join (&fixture, name);
      fake_clock_advance (1000);
    }
  g_assert_cmpuint (rps_party_count (fixture.party), ==, 300);
}

static void
test_a_known_name_decides_without_agreement (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *ann;

  make_ann_known (&fixture);
  plan (&fixture, RPS_GAME_DECISION, "Bob");
  ann = fixture_join (&fixture, "ANN");
  g_assert_null (rps_party_words_claims (fixture.party));
  g_assert_true (rps_lobby_start (fixture.lobby));
  assert_deciders (&fixture, "Bob ANN");
  pick (&fixture, ann, RPS_THROW_PAPER);
  fixture_throw_in_group (&fixture, "R ");

  g_assert_true (rps_session_decide_again (fixture.session));
  g_assert_true (is_seated (&fixture, ann));
  g_assert_false (rps_guest_is_agreed (ann));

  plan (&fixture, RPS_GAME_MATCH, "Bob");
  assert_takes (rps_party_words_claims (fixture.party), "Waiting for your OK: ANN");
  g_assert_true (rps_lobby_start (fixture.lobby));
  g_assert_true (is_seated (&fixture, ann));
  g_assert_cmpstr (rps_table_get_players (get_table (&fixture))[1].name, ==,
                   rps_guest_get_player (ann)->name);
}

static void
test_nobody_slips_out_of_a_decision (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *cy = fixture_join (&fixture, "Cy");
  RpsGuest *dee = fixture_join (&fixture, "Dee");

  start (&fixture, RPS_GAME_DECISION, "Ann Bob");
  g_assert_cmpint (rps_lobby_leave (fixture.lobby, cy), ==, RPS_DENIAL_DECIDING);
  g_assert_cmpint (rps_lobby_correct_name (fixture.lobby, cy, "Zed"), ==, RPS_DENIAL_PLAYING);
  rps_guest_set_watching (dee, TRUE);
  pick (&fixture, cy, RPS_THROW_ROCK);
  pick (&fixture, dee, RPS_THROW_ROCK);
  fixture_throw_in_group (&fixture, "RP ");

  g_assert_cmpint (rps_lobby_leave (fixture.lobby, cy), ==, RPS_DENIAL_NONE);
  g_assert_true (rps_session_decide_again (fixture.session));
  assert_deciders (&fixture, "Ann Bob");
  assert_next_players (&fixture, "Ann Bob");

  rps_lobby_add_local (fixture.lobby, &(RpsPlayer){ .name = "Dee" });
  assert_next_players (&fixture, "Ann Bob Dee");
}

static void
test_a_seat_waits_for_someone_who_leaves_a_match (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *bob = fixture_join (&fixture, "Bob");

  start (&fixture, RPS_GAME_MATCH, "Ann");
  pick (&fixture, bob, RPS_THROW_ROCK);
  g_assert_cmpint (rps_lobby_leave (fixture.lobby, bob), ==, RPS_DENIAL_NONE);
  assert_takes (rps_party_words_missed (fixture.party, fixture.session), "Away: Bob");
  fixture_throw (&fixture, "P ");
  g_assert_false (rps_session_start_rematch (fixture.session));

  rps_lobby_add_local (fixture.lobby, &(RpsPlayer){ .name = "Bob" });
  g_assert_cmpuint (rps_party_count (fixture.party), ==, 0);
  assert_next_players (&fixture, "Ann Bob");
}

static void
test_a_guest_corrects_their_name_but_takes_nobodys (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *guest;

  make_ann_known (&fixture);
  guest = fixture_join (&fixture, "Cy Bbo");
  start (&fixture, RPS_GAME_MATCH, "");
  fixture_pick (&fixture, "Cy", RPS_THROW_ROCK);
  pick (&fixture, guest, RPS_THROW_PAPER);
  fake_clock_advance (1000);

  rps_lobby_correct_name (fixture.lobby, guest, "Ann");
  g_assert_cmpint (rps_guest_get_claim (guest), ==, RPS_CLAIM_RECORD);
  g_assert_false (rps_session_start_rematch (fixture.session));
  rps_lobby_correct_name (fixture.lobby, guest, "cy");
  g_assert_cmpint (rps_guest_get_claim (guest), ==, RPS_CLAIM_CONTESTED);

  rps_lobby_correct_name (fixture.lobby, guest, "bob");
  rps_lobby_correct_name (fixture.lobby, guest, "Bob");
  assert_next_players (&fixture, "Cy Bob");
  g_assert_true (rps_session_start_rematch (fixture.session));
  g_assert_true (is_seated (&fixture, guest));
}

static void
test_a_chosen_face_is_stored_only_once_the_host_agrees (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsPlayer ann = rps_player_person ("Ann", 0);
  RpsGuest *guest;

  rps_history_set_face (fixture.history, &ann, 7);
  fixture_settle (&fixture);
  guest = fixture_join (&fixture, "Ann");
  rps_lobby_choose_face (fixture.lobby, guest, 99);
  g_assert_cmpuint (rps_guest_get_player (guest)->face, ==, 99);
  g_assert_cmpuint (rps_history_get_face (fixture.history, &ann), ==, 7);

  rps_party_agree (fixture.party);
  fixture_restart (&fixture);
  fixture_reload (&fixture);
  g_assert_cmpuint (rps_history_get_face (fixture.history, &ann), ==, 99);
}

static void
test_after_a_move_one_press_gives_every_seat_back (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  rps_party_set_address (fixture.party, "http://192.0.2.1/");
  fixture_join (&fixture, "Ann Bob");
  start (&fixture, RPS_GAME_MATCH, "");
  fixture_pick (&fixture, "Ann", RPS_THROW_PAPER);

  rps_party_set_address (fixture.party, "http://192.0.2.2/");
  g_assert_true (rps_turns_has_only_guests (get_table (&fixture)));
  fixture_join (&fixture, "Bob Ann");
  rps_party_agree (fixture.party);
  fixture_pick (&fixture, "Bob", RPS_THROW_ROCK);
  assert_shelf (fixture.path, "Ann-Bob first PR");
}

static void
test_after_a_restart_what_was_under_way_is_offered (void)
{
  for (RpsGame game = RPS_GAME_MATCH; game <= RPS_GAME_TOURNAMENT; game += 2)
    {
      g_auto (Fixture) fixture = fixture_open ();
      g_autoptr (GDateTime) now = g_date_time_new_now_local ();
      g_autofree char *time = g_date_time_format (now, "%FT%T");
      RpsGuest *last;

      /* The history's file has the real time. */
      fake_clock_set_time (time);
      fixture_join (&fixture, "Ann Bob Cy");
      start (&fixture, game, "");
      if (game == RPS_GAME_MATCH)
        {
          fixture_pick (&fixture, "Ann", RPS_THROW_ROCK);
          fixture_pick (&fixture, "Bob", RPS_THROW_ROCK);
        }

      fixture_restart (&fixture);
      fixture_reload (&fixture);
      plan (&fixture, RPS_GAME_DECISION, "");
      g_assert_cmpint (rps_lobby_get_unfinished (fixture.lobby, NULL), ==,
                       game == RPS_GAME_TOURNAMENT ? game : RPS_GAME_NONE);
      fake_clock_advance (13 * 60 * 60 * 1000);
      g_assert_cmpint (rps_lobby_get_unfinished (fixture.lobby, NULL), ==, RPS_GAME_NONE);
      last = fixture_join (&fixture, "Cy Ann Bob");
      g_assert_cmpint (rps_lobby_get_unfinished (fixture.lobby, NULL), ==, game);
      rps_lobby_continue (fixture.lobby);
      g_assert_true (rps_guest_is_playing (last));
      g_assert_cmpint (rps_session_get_tournament (fixture.session) != NULL, ==,
                       game == RPS_GAME_TOURNAMENT);
    }
}

static void
test_someone_who_left_after_the_verdict_needs_no_agreement (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *bob = fixture_join (&fixture, "Bob");

  start (&fixture, RPS_GAME_DECISION, "Ann");
  pick (&fixture, bob, RPS_THROW_ROCK);
  fixture_throw_in_group (&fixture, "P ");
  rps_lobby_leave (fixture.lobby, bob);
  bob = fixture_join (&fixture, "Bob");
  g_assert_true (rps_session_decide_again (fixture.session));
  g_assert_true (is_seated (&fixture, bob));
}

static void
test_an_interrupted_decision_keeps_someone_who_leaves (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *cy = fixture_join (&fixture, "Cy");

  start (&fixture, RPS_GAME_DECISION, "Ann Bob");
  fixture_play (&fixture, "rock", "R");
  g_assert_cmpint (rps_lobby_leave (fixture.lobby, cy), ==, RPS_DENIAL_NONE);
  fixture_join (&fixture, "Cy");
  rps_session_resume_decision (fixture.session);
  g_assert_true (rps_table_must_throw (get_table (&fixture), 2));
}

static void
test_no_seat_here_goes_to_a_phone_that_is_silent_or_only_watches (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_start (&fixture, RPS_MODE_FREE_PLAY, 0, NULL);
  fixture_throw (&fixture, "R>P ");
  fixture_restart (&fixture);
  fixture_reload (&fixture);
  fixture_join (&fixture, "Ann");
  fake_clock_advance (AWAY_MS);
  rps_lobby_continue (fixture.lobby);
  g_assert_false (rps_turns_has_guests (get_table (&fixture)));

  rps_guest_set_watching (fixture_join (&fixture, "Bob"), TRUE);
  start (&fixture, RPS_GAME_DECISION, "Bob Cy");
  g_assert_false (rps_turns_has_guests (get_table (&fixture)));
}

static void
test_an_opened_door_takes_nobodys_name (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *inside = fixture_join (&fixture, "Anm");

  make_ann_known (&fixture);
  rps_party_set_door_closed (fixture.party, TRUE);
  fixture_join (&fixture, "Ann");
  rps_lobby_correct_name (fixture.lobby, inside, "Ann");
  start (&fixture, RPS_GAME_DECISION, "Bob");
  rps_party_set_door_closed (fixture.party, FALSE);
  g_assert_true (is_seated (&fixture, inside));
}

static void
test_two_guests_who_are_merged_and_parted_both_play (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_join (&fixture, "Ann Bob");
  start (&fixture, RPS_GAME_MATCH, "");
  fixture_pick (&fixture, "Ann", RPS_THROW_ROCK);
  fixture_pick (&fixture, "Bob", RPS_THROW_PAPER);
  fixture_edit (&fixture, RPS_EDIT_MERGE, "Bob", "Ann");
  fixture_undo (&fixture);
  start (&fixture, RPS_GAME_DECISION, "");
  g_assert_true (rps_turns_has_only_guests (get_table (&fixture)));
}

static void
test_a_merge_gives_no_second_seat_to_a_strangers_name (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *ann;

  fixture_play (&fixture, NULL, "R>P");
  fixture_reload (&fixture);
  ann = fixture_join (&fixture, "Ann");
  start (&fixture, RPS_GAME_DECISION, "Bob Cy");
  fixture_edit (&fixture, RPS_EDIT_MERGE, "Bob", "Ann");
  g_assert_true (rps_table_get_seat (get_table (&fixture), 0)->is_vacated);
  g_assert_cmpuint (rps_table_find_guest (get_table (&fixture), ann), ==, 2);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/coming-and-going/a-name-must-be-there-and-short",
                   test_a_name_must_be_there_and_short);
  g_test_add_func ("/coming-and-going/a-seat-and-its-pick-pass-to-a-new-browser-at-once",
                   test_a_seat_and_its_pick_pass_to_a_new_browser_at_once);
  g_test_add_func ("/coming-and-going/one-press-gives-away-no-name-that-a-browser-is-using",
                   test_one_press_gives_away_no_name_that_a_browser_is_using);
  g_test_add_func ("/coming-and-going/joining-over-and-over-leaves-no-ghost",
                   test_joining_over_and_over_leaves_no_ghost);
  g_test_add_func ("/coming-and-going/a-closed-door-lets-in-only-whoever-had-a-seat",
                   test_a_closed_door_lets_in_only_whoever_had_a_seat);
  g_test_add_func ("/coming-and-going/a-full-room-lets-in-only-whoever-had-a-seat",
                   test_a_full_room_lets_in_only_whoever_had_a_seat);
  g_test_add_func ("/coming-and-going/those-who-are-away-take-no-place-and-are-not-dealt-in",
                   test_those_who_are_away_take_no_place_and_are_not_dealt_in);
  g_test_add_func ("/coming-and-going/an-endless-stream-of-guests-is-not-all-kept",
                   test_an_endless_stream_of_guests_is_not_all_kept);
  g_test_add_func ("/coming-and-going/a-known-name-decides-without-agreement",
                   test_a_known_name_decides_without_agreement);
  g_test_add_func ("/coming-and-going/nobody-slips-out-of-a-decision",
                   test_nobody_slips_out_of_a_decision);
  g_test_add_func ("/coming-and-going/a-seat-waits-for-someone-who-leaves-a-match",
                   test_a_seat_waits_for_someone_who_leaves_a_match);
  g_test_add_func ("/coming-and-going/a-guest-corrects-their-name-but-takes-nobodys",
                   test_a_guest_corrects_their_name_but_takes_nobodys);
  g_test_add_func ("/coming-and-going/a-chosen-face-is-stored-only-once-the-host-agrees",
                   test_a_chosen_face_is_stored_only_once_the_host_agrees);
  g_test_add_func ("/coming-and-going/after-a-move-one-press-gives-every-seat-back",
                   test_after_a_move_one_press_gives_every_seat_back);
  g_test_add_func ("/coming-and-going/after-a-restart-what-was-under-way-is-offered",
                   test_after_a_restart_what_was_under_way_is_offered);
  g_test_add_func ("/coming-and-going/someone-who-left-after-the-verdict-needs-no-agreement",
                   test_someone_who_left_after_the_verdict_needs_no_agreement);
  g_test_add_func ("/coming-and-going/an-interrupted-decision-keeps-someone-who-leaves",
                   test_an_interrupted_decision_keeps_someone_who_leaves);
  g_test_add_func ("/coming-and-going/no-seat-here-goes-to-a-phone-that-is-silent-or-only-watches",
                   test_no_seat_here_goes_to_a_phone_that_is_silent_or_only_watches);
  g_test_add_func ("/coming-and-going/an-opened-door-takes-nobodys-name",
                   test_an_opened_door_takes_nobodys_name);
  g_test_add_func ("/coming-and-going/two-guests-who-are-merged-and-parted-both-play",
                   test_two_guests_who_are_merged_and_parted_both_play);
  g_test_add_func ("/coming-and-going/a-merge-gives-no-second-seat-to-a-strangers-name",
                   test_a_merge_gives_no_second_seat_to_a_strangers_name);

  return g_test_run ();
}
