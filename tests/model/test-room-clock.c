/* The guests' clock and the pause, in a decision and in a match, and what the remote can start. */

#include "fixture-room.h"

static guint
get_seconds (Fixture *f)
{
  return rps_countdown_get_seconds (rps_session_get_countdown (f->session), NULL);
}

static const RpsDecision *
get_decision (Fixture *f)
{
  return rps_decision_table_get_decision (fixture_get_group (f));
}

static void
test_a_throw_is_drawn_for_whoever_is_late_and_counts (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsTable *table;

  room_start (&f, "Ann Bob Cy", RPS_GAME_DECISION, (RpsRequest){ .goal = RPS_GOAL_LOSER });
  table = RPS_TABLE (fixture_get_group (&f));
  room_throw (&f, "Cy");
  g_string_truncate (f.sounds, 0);
  fixture_pass_time (&f, 9999);
  g_assert_cmpuint (get_seconds (&f), ==, 1);
  g_assert_cmpuint (get_decision (&f)->n_rounds, ==, 0);
  assert_sounds (&f, "tick tick tick");

  fixture_pass_time (&f, 1);
  g_assert_true (rps_decision_threw_last (get_decision (&f), 2));
  g_assert_true (rps_table_get_seat (table, 2)->was_drawn);
  g_assert_false (rps_table_get_seat (table, 1)->was_drawn);

  /* With nobody left to throw, it is still decided. */
  fake_clock_advance (10 * 60 * 1000);
  g_assert_true (rps_table_is_over (table));
}

static void
test_the_host_chooses_the_limit (void)
{
  g_auto (Fixture) f = fixture_open ();

  g_settings_set_uint (f.settings, "clock", 30);
  room_start (&f, "Ann Bob", RPS_GAME_DECISION, (RpsRequest){ 0 });
  g_assert_cmpuint (get_seconds (&f), ==, 30);

  g_settings_set_uint (f.settings, "clock", 0);
  fixture_pass_time (&f, 60000);
  g_assert_cmpuint (get_seconds (&f), ==, 0);
  g_assert_cmpuint (get_decision (&f)->n_rounds, ==, 0);
}

static void
test_a_single_match_and_people_here_have_none (void)
{
  g_auto (Fixture) f = fixture_open ();

  room_start (&f, "Ann Bob", RPS_GAME_MATCH, (RpsRequest){ 0 });
  g_assert_cmpuint (get_seconds (&f), ==, 0);
  g_assert_false (rps_session_can_pause (f.session));

  room_start (&f, "", RPS_GAME_DECISION, (RpsRequest){ .roster = roster_of ("Host") });
  room_throw (&f, NULL);
  fixture_pass_time (&f, 60000);
  g_assert_cmpuint (get_decision (&f)->n_rounds, ==, 0);
}

static void
test_a_pause_stops_the_clock_and_keeps_the_throws (void)
{
  g_auto (Fixture) f = fixture_open ();

  room_start (&f, "Ann Bob", RPS_GAME_DECISION, (RpsRequest){ 0 });
  fixture_pass_time (&f, 4000);
  rps_session_set_paused (f.session, TRUE);
  fixture_pass_time (&f, 60000);
  g_assert_cmpuint (get_seconds (&f), ==, 6);

  room_throw (&f, NULL);
  g_assert_cmpuint (get_decision (&f)->n_rounds, ==, 0);
  rps_session_set_paused (f.session, FALSE);
  g_assert_true (rps_decision_has_chosen (get_decision (&f), 0));
}

static void
test_it_stands_still_while_guests_cannot_reach_the_game (void)
{
  g_auto (Fixture) f = fixture_open ();

  room_start (&f, "Ann Bob", RPS_GAME_DECISION, (RpsRequest){ 0 });
  rps_party_set_cut_off (f.party, TRUE);
  fake_clock_advance (60000);
  rps_party_set_address (f.party, "http://192.0.2.2/");
  fake_clock_advance (60000);
  g_assert_cmpuint (get_seconds (&f), ==, 10);

  fixture_join (&f, "Ann Bob");
  rps_party_agree (f.party);
  fixture_pass_time (&f, 2000);
  g_assert_cmpuint (get_seconds (&f), ==, 8);
}

static void
test_the_remote_agrees_to_no_name (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsGuest *known;

  fixture_play (&f, "rock", "R");
  fixture_reload (&f);
  rps_party_set_address (f.party, "http://192.0.2.1/");
  known = fixture_join (&f, "Bob Cy Dee Ann");

  rps_lobby_choose_remotely (f.lobby, RPS_GAME_RUMBLE, 0);
  g_assert_cmpuint (rps_lobby_count_for_remote (f.lobby), ==, 4);
  rps_lobby_choose_remotely (f.lobby, RPS_GAME_TOURNAMENT, 0);
  g_assert_cmpuint (rps_lobby_count_for_remote (f.lobby), ==, 3);
  g_assert_true (rps_lobby_needs_host (f.lobby));

  rps_lobby_start_remotely (f.lobby);
  g_assert_cmpuint (rps_session_get_tournament (f.session)->roster.len, ==, 3);
  g_assert_false (rps_guest_is_agreed (known));

  /* Nor can it end a game. */
  rps_lobby_choose_remotely (f.lobby, RPS_GAME_RUMBLE, 0);
  rps_lobby_start_remotely (f.lobby);
  g_assert_null (rps_session_get_rumble (f.session));
  g_assert_cmpint (rps_lobby_get_game (f.lobby), ==, RPS_GAME_TOURNAMENT);
}

static void
test_the_remote_does_not_pass_with_a_seat (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsGuest *again;

  room_start (&f, "Ann Bob", RPS_GAME_DECISION, (RpsRequest){ 0 });
  rps_party_give_remote (f.party, room_find (&f, "Bob"));
  rps_party_give_remote (f.party, room_find (&f, "Ann"));
  g_assert_false (rps_guest_has_remote (room_find (&f, "Bob")));

  again = fixture_join (&f, "Ann");
  rps_party_agree_to (f.party, again, NULL);
  g_assert_nonnull (rps_session_find_table (f.session, again));
  g_assert_null (rps_party_get_remote (f.party));
}

static void
test_the_lobby_knows_who_has_won_what (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsHonours *honours = rps_lobby_get_honours (f.lobby);

  room_start (&f, "Ann Bob Cy", RPS_GAME_DECISION, (RpsRequest){ 0 });
  room_play_out (&f);
  room_start (&f, "", RPS_GAME_RUMBLE, (RpsRequest){ .n_bouts = 1 });
  room_play_out (&f);
  room_start (&f, "", RPS_GAME_TOURNAMENT, (RpsRequest){ 0 });
  room_play_out (&f);
  g_assert_cmpint (rps_honours_get (honours, 0)->game, ==, RPS_GAME_TOURNAMENT);
  g_assert_cmpint (rps_honours_get (honours, 1)->game, ==, RPS_GAME_RUMBLE);
  g_assert_cmpstr (rps_person_get_player (rps_honours_get (honours, 2)->person)->name, ==, "Ann");
  g_assert_null (rps_honours_get (honours, 3));

  fixture_edit (&f, RPS_EDIT_TAKE_BACK, NULL, NULL);
  g_assert_cmpint (rps_honours_get (honours, 0)->game, ==, RPS_GAME_RUMBLE);
}

static void
test_the_remote_ends_no_game_that_could_go_on (void)
{
  static const RpsGame games[] = { RPS_GAME_TOURNAMENT, RPS_GAME_RUMBLE };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_auto (Fixture) f = fixture_open ();

      room_start (&f, "Bob Cy Dee Eva", games[i], (RpsRequest){ .n_bouts = 1 });
      room_throw (&f, NULL);
      fixture_play (&f, "rock", "R");
      g_assert_cmpuint (rps_lobby_count_for_remote (f.lobby), ==, 0);
      rps_lobby_start_remotely (f.lobby);
      g_assert_cmpint (rps_lobby_get_unfinished (f.lobby, NULL), ==, games[i]);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/room-clock/a-throw-is-drawn-for-whoever-is-late-and-counts",
                   test_a_throw_is_drawn_for_whoever_is_late_and_counts);
  g_test_add_func ("/room-clock/the-host-chooses-the-limit", test_the_host_chooses_the_limit);
  g_test_add_func ("/room-clock/a-single-match-and-people-here-have-none",
                   test_a_single_match_and_people_here_have_none);
  g_test_add_func ("/room-clock/a-pause-stops-the-clock-and-keeps-the-throws",
                   test_a_pause_stops_the_clock_and_keeps_the_throws);
  g_test_add_func ("/room-clock/it-stands-still-while-guests-cannot-reach-the-game",
                   test_it_stands_still_while_guests_cannot_reach_the_game);
  g_test_add_func ("/room-clock/the-remote-agrees-to-no-name", test_the_remote_agrees_to_no_name);
  g_test_add_func ("/room-clock/the-remote-does-not-pass-with-a-seat",
                   test_the_remote_does_not_pass_with_a_seat);
  g_test_add_func ("/room-clock/the-lobby-knows-who-has-won-what",
                   test_the_lobby_knows_who_has_won_what);
  g_test_add_func ("/room-clock/the-remote-ends-no-game-that-could-go-on",
                   test_the_remote_ends_no_game_that_could_go_on);

  return g_test_run ();
}
