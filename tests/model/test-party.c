/* Guests, their seats and the lobby, with no network. */

#include "fixture.h"
#include "model/room/backing.h"
#include "text/group/decision-words.h"
#include "text/guests/party-words.h"

static void
start_match (Fixture *fixture)
{
  rps_party_vouch (fixture->party);
  fixture_start (fixture, RPS_MODE_FREE_PLAY, 0, NULL);
}

static void
start (Fixture *fixture, RpsLobby *lobby, RpsGame game, const char *list)
{
  rps_lobby_plan (lobby, game,
                  &(RpsRequest){ .roster = roster_of (list), .has_mode = TRUE, RPS_MODE_DECIDER });
  g_assert_true (rps_lobby_start (lobby));
  fixture_settle (fixture);
}

static void
assert_roster (const RpsRoster *people, const char *names)
{
  RpsRoster expected = roster_of (names);

  g_assert_cmpuint (people->len, ==, expected.len);
  g_assert_true (rps_roster_equal (people, &expected));
}

static const RpsDecision *
get_decision (Fixture *fixture)
{
  return rps_decision_table_get_decision (fixture_get_group (fixture));
}

static void
test_a_guests_match_is_saved_by_name (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  g_assert_true (rps_guest_is_agreed (fixture_join (&fixture, "Bob")));
  start_match (&fixture);
  fixture_pick (&fixture, "Bob", RPS_THROW_ROCK);
  fixture_throw (&fixture, "P ");

  fixture_restart (&fixture);
  g_assert_true (fixture_resume (&fixture));
  g_assert_cmpstr (
      rps_match_get_setup (fixture_get_match (&fixture))->players[RPS_SIDE_SECOND].name, ==, "Bob");
  g_assert_cmpuint (rps_match_get_tally (fixture_get_match (&fixture)).wins[RPS_SIDE_FIRST], ==, 1);
}

static void
test_one_agreement_serves_known_listed_and_entered_names (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsLobby *lobby = fixture.lobby;
  RpsRoster people;

  fixture_play (&fixture, "rock", "R");
  fixture_reload (&fixture);
  rps_session_start_tournament (
      fixture.session, &(RpsRequest){ RPS_COMPANY_GROUP, .roster = roster_of ("Dee Eva Finn") });
  rps_lobby_plan (lobby, RPS_GAME_DECISION, &(RpsRequest){ .roster = roster_of ("Bob Cy") });

  fixture_join (&fixture, "ann BOB dee Zed");
  assert_takes (rps_party_words_claims (fixture.party), "Waiting for your OK: BOB");
  people = rps_lobby_get_locals (lobby);
  assert_roster (&people, "Bob Cy");

  rps_lobby_set_game (lobby, RPS_GAME_TOURNAMENT, &(RpsRequest){ 0 });
  rps_party_agree (fixture.party);
  rps_lobby_get_people (lobby, &people);
  assert_roster (&people, "Bob Cy Ann dee Zed");
  people = rps_lobby_get_locals (lobby);
  assert_roster (&people, "Cy");
  g_assert_cmpuint (rps_party_count (fixture.party), ==, 4);
}

static void
test_a_seat_goes_to_a_phone_and_back_in_mid_round (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsLobby *lobby = fixture.lobby;
  RpsGuest *ann;

  start_match (&fixture);
  fixture_throw (&fixture, "R");
  ann = fixture_join (&fixture, "Ann");
  g_assert_true (rps_turns_is_passing (fixture_get_table (&fixture)));

  rps_party_agree (fixture.party);
  g_assert_false (rps_turns_is_passing (fixture_get_table (&fixture)));
  g_assert_true (
      rps_table_get_seat (RPS_TABLE (fixture_get_game (&fixture)), RPS_SIDE_FIRST)->is_awaited);
  fixture_pick (&fixture, "Ann", RPS_THROW_PAPER);

  rps_lobby_move_here (lobby, ann);
  g_assert_false (rps_turns_has_guests (fixture_get_table (&fixture)));
  fixture_throw (&fixture, "S>R");
  g_assert_cmpuint (rps_match_get_n_rounds (fixture_get_match (&fixture)), ==, 1);
  g_assert_cmpint (rps_match_get_round (fixture_get_match (&fixture), 0).throws[RPS_SIDE_FIRST], ==,
                   RPS_THROW_SCISSORS);
}

static void
test_the_pointer_throws_only_once_the_guests_have (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_join (&fixture, "Bob");
  start_match (&fixture);
  rps_turns_throw (fixture_get_table (&fixture), RPS_THROW_ROCK, TRUE);
  g_assert_cmpuint (rps_table_count (fixture_get_table (&fixture)).n_picks, ==, 0);

  fixture_pick (&fixture, "Bob", RPS_THROW_ROCK);
  rps_turns_throw (fixture_get_table (&fixture), RPS_THROW_ROCK, TRUE);
  g_assert_cmpuint (rps_match_get_n_rounds (fixture_get_match (&fixture)), ==, 1);

  /* A second press during the shake is not the next round's pick. */
  rps_turns_throw (fixture_get_table (&fixture), RPS_THROW_ROCK, FALSE);
  g_assert_cmpuint (rps_table_count (fixture_get_table (&fixture)).n_picks, ==, 0);
}

static void
test_against_the_computer_the_seat_stays_here (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_join (&fixture, "Ann");
  fixture_play (&fixture, "rock", "P");

  g_assert_cmpuint (rps_match_get_n_rounds (fixture_get_match (&fixture)), ==, 1);
  g_assert_null (rps_backing_get_table (fixture.session, rps_party_get (fixture.party, 0)));
}

static void
test_the_next_decision_has_latecomers_and_not_leavers (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsLobby *lobby = fixture.lobby;
  RpsGuest *dee = fixture_join (&fixture, "Bob Cy Dee");

  start (&fixture, lobby, RPS_GAME_DECISION, "Ann");
  fixture_join (&fixture, "Eva");
  fixture_throw_in_group (&fixture, "P");
  fixture_pick (&fixture, "Bob", RPS_THROW_ROCK);
  fixture_pick (&fixture, "Cy", RPS_THROW_ROCK);
  g_assert_true (rps_guest_is_playing (dee));

  rps_lobby_remove (fixture.lobby, dee);
  fake_clock_advance (5000);
  g_assert_true (rps_decision_has_chosen (get_decision (&fixture), 0));
  g_assert_false (rps_session_is_under_way (fixture.session));

  g_assert_cmpint (rps_lobby_rename (fixture.lobby, rps_party_find (fixture.party, "cy"), "Cyrus"),
                   ==, RPS_DENIAL_NONE);
  rps_session_decide_again (fixture.session);
  assert_roster (&get_decision (&fixture)->roster, "Ann Bob Cyrus Eva");
}

static void
test_the_host_chooses_who_plays_a_match (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsLobby *lobby = fixture.lobby;
  const RpsPlayer *players;

  g_assert_false (rps_lobby_start (lobby));
  rps_lobby_plan (lobby, RPS_GAME_MATCH, &(RpsRequest){ .roster = roster_of ("Ann") });
  fixture_join (&fixture, "Bob Cy");
  rps_lobby_choose (lobby, RPS_SIDE_FIRST, 2);
  rps_lobby_choose (lobby, RPS_SIDE_SECOND, 2);
  g_assert_true (rps_lobby_start (lobby));

  players = rps_match_get_setup (fixture_get_match (&fixture))->players;
  g_assert_cmpstr (players[RPS_SIDE_FIRST].name, ==, "Bob");
  g_assert_cmpstr (players[RPS_SIDE_SECOND].name, ==, "Cy");
  g_assert_true (rps_turns_has_only_guests (fixture_get_table (&fixture)));
}

static void
test_a_guest_follows_an_entrants_new_name (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsLobby *lobby = fixture.lobby;
  RpsGuest *cy = fixture_join (&fixture, "Cy");

  start (&fixture, lobby, RPS_GAME_TOURNAMENT, "Ann Bob");
  fixture_edit (&fixture, RPS_EDIT_RENAME_ENTRANT, "Cy", "Cyrus");
  g_assert_cmpstr (rps_guest_get_player (cy)->name, ==, "Cyrus");
  g_assert_true (rps_guest_is_playing (cy));

  fixture_undo (&fixture);
  g_assert_cmpstr (rps_guest_get_player (cy)->name, ==, "Cy");
}

static void
test_the_best_guesser_follows_the_results (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsLobby *lobby = fixture.lobby;
  RpsGuest *right, *wrong;
  RpsRoster best;

  start (&fixture, lobby, RPS_GAME_TOURNAMENT, "Ann Bob Cy");
  wrong = fixture_join (&fixture, "Dee");
  right = fixture_join (&fixture, "Eva");
  fixture_back (&fixture, wrong, RPS_SIDE_FIRST);
  fixture_back (&fixture, right, RPS_SIDE_SECOND);

  rps_session_start_next_match (fixture.session);
  fixture_throw (&fixture, "R>R ");
  g_assert_cmpuint (rps_backing_find_open (fixture.session, fixture_get_table (&fixture)).id, ==,
                    0);
  fixture_throw (&fixture, "R>P ");
  g_assert_cmpuint (
      rps_backing_find_best (fixture.party, rps_session_get_tournament (fixture.session), &best),
      ==, 1);
  assert_roster (&best, "Eva");

  fixture_edit (&fixture, RPS_EDIT_TAKE_BACK, NULL, NULL);
  g_assert_cmpuint (
      rps_backing_find_best (fixture.party, rps_session_get_tournament (fixture.session), &best),
      ==, 0);
}

static void
test_calls_outlast_a_latecomer_to_a_league (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsLobby *lobby = fixture.lobby;
  const RpsTournament *league;
  RpsGuest *eva;
  RpsRoster best;

  g_settings_set_boolean (fixture.settings, "league", TRUE);
  start (&fixture, lobby, RPS_GAME_TOURNAMENT, "Ann Bob Cy Dee");
  league = rps_session_get_tournament (fixture.session);
  eva = fixture_join (&fixture, "Eva");
  for (guint i = 0; i < 5; i++)
    {
      fixture_back (&fixture, eva, RPS_SIDE_SECOND);
      rps_session_start_next_match (fixture.session);
      fixture_throw (&fixture, "R>P ");
    }
  g_assert_cmpuint (
      rps_backing_find_best (fixture.party, rps_session_get_tournament (fixture.session), &best),
      ==, 5);

  fixture_edit (&fixture, RPS_EDIT_ADMIT, "Finn", NULL);
  g_assert_cmpuint (league->roster.len, ==, 5);
  g_assert_cmpuint (
      rps_backing_find_best (fixture.party, rps_session_get_tournament (fixture.session), &best),
      ==, 5);
}

static void
test_a_name_that_is_listed_after_the_joining_is_a_claim_too (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsLobby *lobby = fixture.lobby;
  RpsGuest *bob = fixture_join (&fixture, "Bob");
  RpsGuest *cy = fixture_join (&fixture, "Cy");

  fixture_start (&fixture, RPS_MODE_DECIDER, 0, NULL);
  g_assert_false (rps_turns_has_guests (fixture_get_table (&fixture)));
  g_assert_false (rps_guest_is_agreed (bob));

  rps_lobby_plan (lobby, RPS_GAME_DECISION, &(RpsRequest){ .roster = roster_of ("Ann Cy") });
  g_assert_cmpint (rps_guest_get_claim (cy), ==, RPS_CLAIM_SEAT);

  g_assert_true (rps_lobby_start (lobby));
  g_assert_true (rps_guest_is_playing (cy));
}

static void
test_a_decision_goes_on_without_a_guest_removed_between_rounds (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsLobby *lobby = fixture.lobby;
  RpsGuest *bob = fixture_join (&fixture, "Ann Bob");

  start (&fixture, lobby, RPS_GAME_DECISION, "");
  fixture_pick (&fixture, "Ann", RPS_THROW_ROCK);
  fixture_pick (&fixture, "Bob", RPS_THROW_ROCK);
  rps_lobby_remove (fixture.lobby, bob);
  fake_clock_advance (5000);

  g_assert_true (rps_decision_is_over (get_decision (&fixture)));
}

static void
test_a_guest_who_is_renamed_under_players_keeps_their_seat (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsLobby *lobby = fixture.lobby;

  fixture_play (&fixture, "rock", "R");
  fixture_reload (&fixture);
  fixture_join (&fixture, "Ann Bob");
  rps_party_agree (fixture.party);
  start (&fixture, lobby, RPS_GAME_DECISION, "");
  fixture_edit (&fixture, RPS_EDIT_RENAME, "Ann", "Anna");
  fixture_pick (&fixture, "Anna", RPS_THROW_ROCK);
  g_assert_true (rps_table_get_seat (RPS_TABLE (fixture_get_group (&fixture)), 0)->has_picked);

  rps_session_decide_again (fixture.session);
  assert_roster (&get_decision (&fixture)->roster, "Anna Bob");
}

static void
test_the_list_follows_a_rename_and_a_forgetting (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsRoster people;

  fixture_play (&fixture, NULL, "R>P");
  rps_lobby_plan (fixture.lobby, RPS_GAME_TOURNAMENT,
                  &(RpsRequest){ .roster = roster_of ("Ann Bob Cy Di") });
  fixture_join (&fixture, "Ann");
  rps_party_agree (fixture.party);
  fixture_edit (&fixture, RPS_EDIT_RENAME, "Ann", "Anna");
  fixture_edit (&fixture, RPS_EDIT_FORGET, "Bob", NULL);
  rps_lobby_get_people (fixture.lobby, &people);
  assert_roster (&people, "Anna Cy Di");

  fixture_undo (&fixture);
  people = rps_lobby_get_locals (fixture.lobby);
  assert_roster (&people, "Bob Cy Di");

  fixture_edit (&fixture, RPS_EDIT_FORGET, "Bob", NULL);
  g_assert_true (rps_lobby_start (fixture.lobby));
  fixture_settle (&fixture);
  assert_people (fixture.path, "Anna 0-0, Cy 0-0, Di 0-0");
}

static void
test_a_guest_who_is_renamed_after_a_match_plays_the_rematch (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *guest = fixture_join (&fixture, "Bbo");
  RpsRoster locals;

  start (&fixture, fixture.lobby, RPS_GAME_MATCH, "Ann");
  fixture_pick (&fixture, "Bbo", RPS_THROW_ROCK);
  fixture_throw (&fixture, "P ");
  g_assert_cmpint (rps_lobby_rename (fixture.lobby, guest, "Bob"), ==, RPS_DENIAL_NONE);
  rps_session_start_rematch (fixture.session);
  fixture_pick (&fixture, "Bob", RPS_THROW_ROCK);
  fixture_throw (&fixture, "S ");

  assert_shelf (fixture.path, "Ann-Bbo first PR; Ann-Bob second SR");
  locals = rps_lobby_get_locals (fixture.lobby);
  assert_roster (&locals, "Ann");
}

static void
test_a_game_that_is_over_holds_no_name (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_decide (&fixture, RPS_GOAL_WINNER, "Xena Yuri");
  g_assert_cmpint (rps_guest_get_claim (fixture_join (&fixture, "Yuri")), ==, RPS_CLAIM_SEAT);
  fixture_throw_in_group (&fixture, "RP ");
  g_assert_cmpint (rps_guest_get_claim (fixture_join (&fixture, "Xena")), ==, RPS_CLAIM_NONE);
}

static void
test_an_order_is_without_a_guest_whose_place_was_settled (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *cy = fixture_join (&fixture, "Cy");

  rps_party_vouch (fixture.party);
  fixture_decide (&fixture, RPS_GOAL_ORDER, "Ann Bob Cy");
  fixture_pick (&fixture, "Cy", RPS_THROW_PAPER);
  fixture_throw_in_group (&fixture, "RR ");
  rps_lobby_remove (fixture.lobby, cy);
  fixture_throw_in_group (&fixture, "SR ");

  assert_takes (rps_decision_words_verdict (get_decision (&fixture)), "The order is Bob, Ann");
}

static void
test_a_guest_who_is_taken_out_stays_out (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_join (&fixture, "Cy");
  start (&fixture, fixture.lobby, RPS_GAME_DECISION, "Ann Bob");
  rps_decision_table_remove (fixture_get_group (&fixture), 2);
  for (guint i = 0; i < 2; i++)
    {
      fixture_throw_in_group (&fixture, "RP ");
      g_assert_true (rps_session_decide_again (fixture.session));
      assert_roster (&get_decision (&fixture)->roster, "Ann Bob");
    }

  start (&fixture, fixture.lobby, RPS_GAME_DECISION, "Ann Bob");
  assert_roster (&get_decision (&fixture)->roster, "Ann Bob Cy");
}

static void
test_a_guest_whose_name_is_typed_as_a_latecomer_throws (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *dee;

  shelf_add_tournament (fixture.path, 1, "Ann Bob Cy");
  shelf_add_to_tournament (fixture.path, 1, "Ann", "Bob");
  fixture_reload (&fixture);
  dee = fixture_join (&fixture, "Dee");
  fixture_edit (&fixture, RPS_EDIT_ADMIT, "dee", NULL);
  rps_session_start_next_match (fixture.session);

  g_assert_cmpuint (rps_table_find_guest (fixture_get_table (&fixture), dee), ==, RPS_SIDE_SECOND);
}

static void
test_a_guest_follows_a_merge_and_its_undoing (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *guest = fixture_join (&fixture, "Anm");

  shelf_add (fixture.path, RPS_MODE_DECIDER, "Anm", "Ann", "PR");
  start (&fixture, fixture.lobby, RPS_GAME_DECISION, "Bob");
  fixture_edit (&fixture, RPS_EDIT_MERGE, "Anm", "Ann");
  assert_roster (&get_decision (&fixture)->roster, "Bob Ann");
  g_assert_true (rps_party_find (fixture.party, "ann") == guest);

  fixture_undo (&fixture);
  assert_roster (&get_decision (&fixture)->roster, "Bob Anm");
  g_assert_true (rps_guest_is_playing (guest));
}

static void
test_a_claim_learns_nothing_of_a_rename (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *guest;

  fixture_play (&fixture, "rock", "R");
  fixture_reload (&fixture);
  guest = fixture_join (&fixture, "ANN");
  fixture_edit (&fixture, RPS_EDIT_RENAME, "Ann", "Anna");

  g_assert_cmpstr (rps_guest_get_player (guest)->name, ==, "ANN");
}

static void
assert_sitters (Fixture *fixture, const char *first, const char *second)
{
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      const char *name = side == RPS_SIDE_FIRST ? first : second;
      RpsTable *table = fixture_get_table (fixture);

      g_assert_cmpstr (rps_table_get_players (table)[side].name, ==, name);
      g_assert_cmpstr (rps_person_get_player (rps_table_get_seat (table, side)->person)->name, ==,
                       name);
    }
}

static void
test_a_rename_to_a_new_guests_name_is_undone (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *cy = fixture_join (&fixture, "Cy");

  start_match (&fixture);
  fixture_throw (&fixture, "P>R");
  fixture_edit (&fixture, RPS_EDIT_RENAME, "Ann", "Cy");
  assert_sitters (&fixture, "Cy", "Bob");

  fixture_undo (&fixture);
  assert_sitters (&fixture, "Ann", "Bob");
  g_assert_cmpstr (rps_guest_get_player (cy)->name, ==, "Cy");
  g_assert_cmpuint (rps_table_find_guest (fixture_get_table (&fixture), cy), ==, RPS_NO_SEAT);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/party/a-guests-match-is-saved-by-name", test_a_guests_match_is_saved_by_name);
  g_test_add_func ("/party/one-agreement-serves-known-listed-and-entered-names",
                   test_one_agreement_serves_known_listed_and_entered_names);
  g_test_add_func ("/party/a-seat-goes-to-a-phone-and-back-in-mid-round",
                   test_a_seat_goes_to_a_phone_and_back_in_mid_round);
  g_test_add_func ("/party/the-pointer-throws-only-once-the-guests-have",
                   test_the_pointer_throws_only_once_the_guests_have);
  g_test_add_func ("/party/against-the-computer-the-seat-stays-here",
                   test_against_the_computer_the_seat_stays_here);
  g_test_add_func ("/party/the-next-decision-has-latecomers-and-not-leavers",
                   test_the_next_decision_has_latecomers_and_not_leavers);
  g_test_add_func ("/party/the-host-chooses-who-plays-a-match",
                   test_the_host_chooses_who_plays_a_match);
  g_test_add_func ("/party/a-guest-follows-an-entrants-new-name",
                   test_a_guest_follows_an_entrants_new_name);
  g_test_add_func ("/party/the-best-guesser-follows-the-results",
                   test_the_best_guesser_follows_the_results);
  g_test_add_func ("/party/calls-outlast-a-latecomer-to-a-league",
                   test_calls_outlast_a_latecomer_to_a_league);
  g_test_add_func ("/party/a-name-that-is-listed-after-the-joining-is-a-claim-too",
                   test_a_name_that_is_listed_after_the_joining_is_a_claim_too);
  g_test_add_func ("/party/a-decision-goes-on-without-a-guest-removed-between-rounds",
                   test_a_decision_goes_on_without_a_guest_removed_between_rounds);
  g_test_add_func ("/party/a-guest-who-is-renamed-under-players-keeps-their-seat",
                   test_a_guest_who_is_renamed_under_players_keeps_their_seat);
  g_test_add_func ("/party/the-list-follows-a-rename-and-a-forgetting",
                   test_the_list_follows_a_rename_and_a_forgetting);
  g_test_add_func ("/party/a-guest-who-is-renamed-after-a-match-plays-the-rematch",
                   test_a_guest_who_is_renamed_after_a_match_plays_the_rematch);
  g_test_add_func ("/party/a-game-that-is-over-holds-no-name",
                   test_a_game_that_is_over_holds_no_name);
  g_test_add_func ("/party/an-order-is-without-a-guest-whose-place-was-settled",
                   test_an_order_is_without_a_guest_whose_place_was_settled);
  g_test_add_func ("/party/a-guest-who-is-taken-out-stays-out",
                   test_a_guest_who_is_taken_out_stays_out);
  g_test_add_func ("/party/a-guest-whose-name-is-typed-as-a-latecomer-throws",
                   test_a_guest_whose_name_is_typed_as_a_latecomer_throws);
  g_test_add_func ("/party/a-guest-follows-a-merge-and-its-undoing",
                   test_a_guest_follows_a_merge_and_its_undoing);
  g_test_add_func ("/party/a-claim-learns-nothing-of-a-rename",
                   test_a_claim_learns_nothing_of_a_rename);
  g_test_add_func ("/party/a-rename-to-a-new-guests-name-is-undone",
                   test_a_rename_to_a_new_guests_name_is_undone);

  return g_test_run ();
}
