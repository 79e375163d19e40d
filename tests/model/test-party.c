/* Guests, their seats and the lobby, with no network. */

#include "fixture.h"
#include "model/calls.h"
#include "model/lobby.h"
#include "model/shown.h"

#define AWAY_MS (RPS_PARTY_AWAY_SECONDS * 1000)

static RpsDenial
try_name (Fixture *fixture, const char *name)
{
  guint id;

  return rps_party_join (fixture->party, name, &id);
}

static void
start_match (Fixture *fixture)
{
  rps_party_vouch (fixture->party);
  fixture_start (fixture, RPS_MODE_FREE_PLAY, 0, NULL);
  rps_party_set_show (fixture->party, RPS_SHOW_MATCH);
}

static void
start (Fixture *fixture, RpsLobby *lobby, RpsShow game, const char *list)
{
  rps_lobby_plan (lobby, game,
                  &(RpsRequest){ .roster = roster_of (list), .has_mode = TRUE, RPS_MODE_DECIDER });
  g_assert_true (rps_lobby_start (lobby));
  rps_party_set_show (fixture->party, game);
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
  return rps_group_game_get_decision (rps_group_manager_get_game (fixture->group));
}

static void
test_a_name_must_be_there_short_and_free (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  g_autofree char *long_name = g_strnfill (RPS_NAME_MAX_CHARS + 1, 'x');

  g_assert_cmpint (try_name (&fixture, " Zoë\n"), ==, RPS_DENIAL_NONE);
  g_assert_cmpint (try_name (&fixture, "ZOE\u0308"), ==, RPS_DENIAL_TAKEN);
  g_assert_cmpint (try_name (&fixture, " \u200B"), ==, RPS_DENIAL_BLANK);
  g_assert_cmpint (try_name (&fixture, long_name), ==, RPS_DENIAL_TOO_LONG);
  g_assert_cmpuint (rps_party_get_guests (fixture.party)->len, ==, 1);
}

static void
test_nobody_joins_past_a_closed_door_or_a_hundred (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  rps_party_set_door_closed (fixture.party, TRUE);
  g_assert_cmpint (try_name (&fixture, "Ann"), ==, RPS_DENIAL_DOOR);
  rps_party_set_door_closed (fixture.party, FALSE);

  for (guint i = 0; i <= 100; i++)
    {
      g_autofree char *name = g_strdup_printf ("Guest %u", i);

      g_assert_cmpint (try_name (&fixture, name), ==, i < 100 ? RPS_DENIAL_NONE : RPS_DENIAL_FULL);
    }
}

static void
test_a_guests_match_is_saved_by_name (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  g_assert_true (fixture_join (&fixture, "Bob")->is_agreed);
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
  g_autoptr (RpsLobby) lobby = rps_lobby_new (fixture.manager);
  const GPtrArray *guests = rps_party_get_guests (fixture.party);
  RpsRoster people;

  fixture_play (&fixture, "rock", "R");
  fixture_reload (&fixture);
  rps_game_manager_draw_tournament (
      fixture.manager,
      &(RpsRequest){ RPS_COMPANY_TOURNAMENT, .roster = roster_of ("Dee Eva Finn") });
  rps_lobby_plan (lobby, RPS_SHOW_DECISION, &(RpsRequest){ .roster = roster_of ("Bob Cy") });

  fixture_join (&fixture, "ann BOB dee Zed");
  rps_lobby_get_people (lobby, &people);
  assert_roster (&people, "Bob Cy Zed");
  people = rps_lobby_get_locals (lobby);
  assert_roster (&people, "Bob Cy");

  rps_party_agree (fixture.party);
  rps_lobby_get_people (lobby, &people);
  assert_roster (&people, "Bob Cy ann dee Zed");
  people = rps_lobby_get_locals (lobby);
  assert_roster (&people, "Cy");
  g_assert_cmpuint (guests->len, ==, 4);
}

static void
test_a_seat_goes_to_a_phone_and_back_in_mid_round (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  g_autoptr (RpsLobby) lobby = rps_lobby_new (fixture.manager);
  RpsGuest *ann;

  start_match (&fixture);
  fixture_throw (&fixture, "R");
  ann = fixture_join (&fixture, "Ann");
  g_assert_true (rps_turns_is_passing (fixture.turns));

  rps_party_agree (fixture.party);
  g_assert_false (rps_turns_is_passing (fixture.turns));
  g_assert_true (rps_game_awaits (fixture_get_game (&fixture), RPS_SIDE_FIRST));
  fixture_pick (&fixture, "Ann", RPS_THROW_PAPER);

  rps_lobby_move_here (lobby, ann);
  g_assert_false (rps_turns_has_guests (fixture.turns));
  fixture_throw (&fixture, "S>R");
  g_assert_cmpuint (rps_match_get_n_rounds (fixture_get_match (&fixture)), ==, 1);
  g_assert_cmpint (rps_match_get_round (fixture_get_match (&fixture), 0).throws[RPS_SIDE_FIRST], ==,
                   RPS_THROW_SCISSORS);
}

static void
test_someone_away_keeps_their_seat_against_a_namesake (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  RpsGuest *ann = fixture_join (&fixture, "Ann");
  guint namesake;

  fake_clock_advance (AWAY_MS);
  g_assert_true (ann->is_away);
  namesake = fixture_join (&fixture, "Ann")->id;

  rps_party_hear (fixture.party, ann);
  rps_party_agree (fixture.party);
  g_assert_true (rps_party_find (fixture.party, "ann") == ann);
  g_assert_null (rps_party_get_guest (fixture.party, namesake));
}

static void
test_the_pointer_throws_only_once_the_guests_have (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_join (&fixture, "Bob");
  start_match (&fixture);
  rps_turns_throw (fixture.turns, RPS_THROW_ROCK, TRUE);
  g_assert_cmpuint (rps_turns_get_n_picks (fixture.turns), ==, 0);

  fixture_pick (&fixture, "Bob", RPS_THROW_ROCK);
  rps_turns_throw (fixture.turns, RPS_THROW_ROCK, TRUE);
  g_assert_cmpuint (rps_match_get_n_rounds (fixture_get_match (&fixture)), ==, 1);

  /* A second press during the shake is not the next round's pick. */
  rps_turns_throw (fixture.turns, RPS_THROW_ROCK, FALSE);
  g_assert_cmpuint (rps_turns_get_n_picks (fixture.turns), ==, 0);
}

static void
test_against_the_computer_the_seat_stays_here (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_join (&fixture, "Ann");
  fixture_play (&fixture, "rock", "P");
  rps_party_set_show (fixture.party, RPS_SHOW_MATCH);

  g_assert_cmpuint (rps_match_get_n_rounds (fixture_get_match (&fixture)), ==, 1);
  g_assert_null (rps_shown_get_match (fixture.manager));
}

static void
test_the_next_decision_has_latecomers_and_not_leavers (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  g_autoptr (RpsLobby) lobby = rps_lobby_new (fixture.manager);
  RpsGuest *dee = fixture_join (&fixture, "Bob Cy Dee");

  start (&fixture, lobby, RPS_SHOW_DECISION, "Ann");
  fixture_join (&fixture, "Eva");
  fixture_throw_in_group (&fixture, "P");
  fixture_pick (&fixture, "Bob", RPS_THROW_ROCK);
  fixture_pick (&fixture, "Cy", RPS_THROW_ROCK);
  g_assert_true (rps_lobby_is_playing (lobby, dee));

  rps_party_remove (fixture.party, dee);
  fake_clock_advance (5000);
  g_assert_true (rps_decision_has_chosen (get_decision (&fixture), 0));
  g_assert_false (rps_lobby_is_under_way (lobby));

  g_assert_cmpint (rps_party_rename (fixture.party, rps_party_find (fixture.party, "cy"), "Cyrus"),
                   ==, RPS_DENIAL_NONE);
  rps_group_manager_decide_again (fixture.group);
  assert_roster (&get_decision (&fixture)->roster, "Ann Bob Cyrus Eva");
}

static void
test_the_host_chooses_who_plays_a_match (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  g_autoptr (RpsLobby) lobby = rps_lobby_new (fixture.manager);
  const RpsPlayer *players;

  g_assert_false (rps_lobby_start (lobby));
  rps_lobby_plan (lobby, RPS_SHOW_MATCH, &(RpsRequest){ .roster = roster_of ("Ann") });
  fixture_join (&fixture, "Bob Cy");
  rps_lobby_choose (lobby, RPS_SIDE_FIRST, 2);
  rps_lobby_choose (lobby, RPS_SIDE_SECOND, 2);
  g_assert_true (rps_lobby_start (lobby));

  players = rps_match_get_setup (fixture_get_match (&fixture))->players;
  g_assert_cmpstr (players[RPS_SIDE_FIRST].name, ==, "Bob");
  g_assert_cmpstr (players[RPS_SIDE_SECOND].name, ==, "Cy");
  g_assert_true (rps_turns_has_only_guests (fixture.turns));
}

static void
test_a_guest_follows_an_entrants_new_name (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  g_autoptr (RpsLobby) lobby = rps_lobby_new (fixture.manager);
  RpsGuest *cy = fixture_join (&fixture, "Cy");

  start (&fixture, lobby, RPS_SHOW_TOURNAMENT, "Ann Bob");
  fixture_edit (&fixture, RPS_EDIT_RENAME_ENTRANT, "Cy", "Cyrus");
  g_assert_cmpstr (cy->person.name, ==, "Cyrus");
  g_assert_true (rps_lobby_is_playing (lobby, cy));

  fixture_undo (&fixture);
  g_assert_cmpstr (cy->person.name, ==, "Cy");
}

static void
test_the_best_guesser_follows_the_results (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  g_autoptr (RpsLobby) lobby = rps_lobby_new (fixture.manager);
  RpsTournamentSeries *tournament;
  RpsGuest *right, *wrong;
  RpsRoster best;

  start (&fixture, lobby, RPS_SHOW_TOURNAMENT, "Ann Bob Cy");
  tournament = rps_party_get_tournament (fixture.party);
  wrong = fixture_join (&fixture, "Dee");
  right = fixture_join (&fixture, "Eva");
  rps_calls_set (wrong, rps_calls_get_open (tournament), RPS_SIDE_FIRST);
  rps_calls_set (right, rps_calls_get_open (tournament), RPS_SIDE_SECOND);

  rps_game_manager_play_next (fixture.manager, RPS_SERIES (tournament));
  fixture_throw (&fixture, "R>R ");
  g_assert_cmpuint (rps_calls_get_open (tournament), ==, 0);
  fixture_throw (&fixture, "R>P ");
  g_assert_cmpuint (rps_calls_find_best (fixture.party, &best), ==, 1);
  assert_roster (&best, "Eva");

  fixture_edit (&fixture, RPS_EDIT_TAKE_BACK, NULL, NULL);
  g_assert_cmpuint (rps_calls_find_best (fixture.party, &best), ==, 0);
}

static void
test_calls_outlast_a_latecomer_to_a_league (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  g_autoptr (RpsLobby) lobby = rps_lobby_new (fixture.manager);
  RpsTournamentSeries *league;
  RpsGuest *eva;
  RpsRoster best;

  g_settings_set_boolean (fixture.settings, "league", TRUE);
  start (&fixture, lobby, RPS_SHOW_TOURNAMENT, "Ann Bob Cy Dee");
  league = rps_party_get_tournament (fixture.party);
  eva = fixture_join (&fixture, "Eva");
  for (guint i = 0; i < 5; i++)
    {
      rps_calls_set (eva, rps_calls_get_open (league), RPS_SIDE_SECOND);
      rps_game_manager_play_next (fixture.manager, RPS_SERIES (league));
      fixture_throw (&fixture, "R>P ");
    }
  g_assert_cmpuint (rps_calls_find_best (fixture.party, &best), ==, 5);

  fixture_edit (&fixture, RPS_EDIT_ADMIT, "Finn", NULL);
  g_assert_cmpuint (rps_tournament_series_get_bracket (league)->roster.len, ==, 5);
  g_assert_cmpuint (rps_calls_find_best (fixture.party, &best), ==, 5);
}

static void
test_a_name_that_is_listed_after_the_joining_is_a_claim_too (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  g_autoptr (RpsLobby) lobby = rps_lobby_new (fixture.manager);
  RpsGuest *bob = fixture_join (&fixture, "Bob");
  RpsGuest *cy = fixture_join (&fixture, "Cy");

  fixture_start (&fixture, RPS_MODE_DECIDER, 0, NULL);
  rps_party_set_show (fixture.party, RPS_SHOW_MATCH);
  g_assert_false (rps_turns_has_guests (fixture.turns));
  g_assert_false (bob->is_agreed);

  start (&fixture, lobby, RPS_SHOW_DECISION, "Ann Cy");
  g_assert_false (cy->is_agreed);
  g_assert_false (rps_turns_has_guests (rps_group_manager_get_turns (fixture.group)));

  rps_party_agree (fixture.party);
  g_assert_true (rps_lobby_is_playing (lobby, cy));
}

static void
test_a_namesake_is_dropped_whether_the_name_is_known_or_not (void)
{
  for (guint is_known = FALSE; is_known <= TRUE; is_known++)
    {
      g_auto (Fixture) fixture = fixture_open ();
      RpsGuest *first;
      guint second;

      fixture_play (&fixture, "rock", is_known ? "R" : "");
      fixture_reload (&fixture);
      first = fixture_join (&fixture, "Ann");
      g_assert_cmpint (first->is_agreed, ==, !is_known);
      fake_clock_advance (AWAY_MS);
      second = fixture_join (&fixture, "Ann")->id;
      fake_clock_advance (AWAY_MS);

      rps_party_hear (fixture.party, rps_party_get_guest (fixture.party, second));
      g_assert_cmpuint (rps_party_get_guests (fixture.party)->len, ==, 2);
      rps_party_hear (fixture.party, first);
      g_assert_null (rps_party_get_guest (fixture.party, second));
    }
}

static void
test_a_decision_goes_on_without_a_guest_removed_between_rounds (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  g_autoptr (RpsLobby) lobby = rps_lobby_new (fixture.manager);
  RpsGuest *bob = fixture_join (&fixture, "Ann Bob");

  start (&fixture, lobby, RPS_SHOW_DECISION, "");
  fixture_pick (&fixture, "Ann", RPS_THROW_ROCK);
  fixture_pick (&fixture, "Bob", RPS_THROW_ROCK);
  rps_party_remove (fixture.party, bob);
  fake_clock_advance (5000);

  g_assert_true (rps_decision_is_over (get_decision (&fixture)));
}

static void
test_a_guest_who_is_renamed_under_players_keeps_their_seat (void)
{
  g_auto (Fixture) fixture = fixture_open ();
  g_autoptr (RpsLobby) lobby = rps_lobby_new (fixture.manager);

  fixture_play (&fixture, "rock", "R");
  fixture_reload (&fixture);
  fixture_join (&fixture, "Ann Bob");
  rps_party_agree (fixture.party);
  start (&fixture, lobby, RPS_SHOW_DECISION, "");
  fixture_edit (&fixture, RPS_EDIT_RENAME, "Ann", "Anna");
  fixture_pick (&fixture, "Anna", RPS_THROW_ROCK);
  g_assert_true (rps_group_game_has_picked (rps_group_manager_get_game (fixture.group), 0));

  rps_group_manager_decide_again (fixture.group);
  assert_roster (&get_decision (&fixture)->roster, "Anna Bob");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/party/a-name-must-be-there-short-and-free",
                   test_a_name_must_be_there_short_and_free);
  g_test_add_func ("/party/nobody-joins-past-a-closed-door-or-a-hundred",
                   test_nobody_joins_past_a_closed_door_or_a_hundred);
  g_test_add_func ("/party/a-guests-match-is-saved-by-name", test_a_guests_match_is_saved_by_name);
  g_test_add_func ("/party/one-agreement-serves-known-listed-and-entered-names",
                   test_one_agreement_serves_known_listed_and_entered_names);
  g_test_add_func ("/party/a-seat-goes-to-a-phone-and-back-in-mid-round",
                   test_a_seat_goes_to_a_phone_and_back_in_mid_round);
  g_test_add_func ("/party/someone-away-keeps-their-seat-against-a-namesake",
                   test_someone_away_keeps_their_seat_against_a_namesake);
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
  g_test_add_func ("/party/a-namesake-is-dropped-whether-the-name-is-known-or-not",
                   test_a_namesake_is_dropped_whether_the_name_is_known_or_not);
  g_test_add_func ("/party/a-decision-goes-on-without-a-guest-removed-between-rounds",
                   test_a_decision_goes_on_without_a_guest_removed_between_rounds);
  g_test_add_func ("/party/a-guest-who-is-renamed-under-players-keeps-their-seat",
                   test_a_guest_who_is_renamed_under_players_keeps_their_seat);

  return g_test_run ();
}
