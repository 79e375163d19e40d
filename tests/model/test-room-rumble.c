/* A Rumble as a party plays it. */

#include "fixture-room.h"

static void
start (Fixture *f, const char *names, guint n_bouts)
{
  room_start (f, names, RPS_GAME_RUMBLE, (RpsRequest){ .n_bouts = n_bouts });
}

static const RpsRumble *
get_rules (Fixture *f)
{
  return &rps_session_get_rumble (f->session)->rules;
}

static const RpsRumbler *
get_rumbler (Fixture *f, const char *name)
{
  return &get_rules (f)->rumblers[rps_rumble_game_find (rps_session_get_rumble (f->session),
                                                        room_find (f, name))];
}

static const char *
get_winner (Fixture *f)
{
  return rps_rumble_game_get_player (rps_session_get_rumble (f->session), get_rules (f)->winner)
      ->name;
}

static void
play_bout (Fixture *f, const char *idle)
{
  for (guint round = 0; round < RPS_BOUT_ROUNDS; round++)
    {
      room_throw (f, idle);
      fixture_pass_time (f, idle != NULL ? 3000 : 0);
    }
}

/* Plays until the final asks for throws. */
static void
reach_final (Fixture *f, const char *names)
{
  start (f, names, 1);
  play_bout (f, NULL);
  room_await_round (f);
  g_assert_true (rps_rumble_is_final (get_rules (f)));
}

static void
test_it_runs_to_its_end_and_leaves_no_record (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, "Ann Bob Cy Dee Eva", 4);
  g_assert_cmpuint (room_count_tables (&f), ==, 3);
  g_assert_cmpuint (room_play_out (&f), ==, 4 * RPS_BOUT_ROUNDS + 2);
  g_assert_cmpstr (get_winner (&f), ==, room_get_name (&f, 0, RPS_SIDE_FIRST));
  assert_shelf (f.path, "");
}

static void
test_it_takes_three_phones (void)
{
  g_auto (Fixture) f = fixture_open ();

  rps_lobby_plan (f.lobby, RPS_GAME_RUMBLE, &(RpsRequest){ .roster = roster_of ("Host") });
  fixture_join (&f, "Ann Bob");
  g_assert_false (rps_lobby_start (f.lobby));
}

static void
test_a_known_name_needs_no_agreement (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_play (&f, "rock", "R");
  fixture_reload (&f);
  start (&f, "Ann Bob Cy", 2);
  g_assert_false (rps_guest_is_agreed (room_find (&f, "Ann")));
  g_assert_cmpint (rps_guest_get_claim (room_find (&f, "Ann")), ==, RPS_CLAIM_NONE);
  play_bout (&f, NULL);
  g_assert_cmpuint (get_rumbler (&f, "Ann")->n_throws, ==, RPS_BOUT_ROUNDS);
}

static void
test_all_tables_open_on_one_beat (void)
{
  g_auto (Fixture) f = fixture_open ();

  rps_pacer_set_animated (f.all->pacer, TRUE);
  start (&f, "Ann Bob Cy Dee Eva Finn", 2);
  room_throw (&f, "Finn");
  g_assert_cmpuint (rps_countdown_get_seconds (rps_session_get_countdown (f.session), NULL), ==, 3);
  fixture_pass_time (&f, 500);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpint (rps_table_get_phase (rps_session_get_table (f.session, i)), ==,
                     RPS_PHASE_PICKING);

  assert_sounds (&f, "tick");
  room_throw (&f, NULL);
  fixture_pass_time (&f, RPS_PACER_SHAKE_MS);
  assert_sounds (&f, "beat beat beat paper");
}

static void
test_only_the_usual_clock_cuts_the_last_short (void)
{
  g_auto (Fixture) f = fixture_open ();

  g_settings_set_uint (f.settings, "clock", 30);
  start (&f, "Ann Bob Cy Dee", 2);
  room_throw (&f, "Dee");
  g_assert_cmpuint (rps_countdown_get_seconds (rps_session_get_countdown (f.session), NULL), ==,
                    30);
}

static void
test_someone_idle_rests_until_they_tap (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, "Ann Bob Cy Dee", 5);
  play_bout (&f, "Dee");
  room_await_round (&f);
  g_assert_cmpuint (get_rumbler (&f, "Dee")->points, ==, 0);
  g_assert_null (rps_session_find_table (f.session, room_find (&f, "Dee")));

  rps_session_wake (f.session, room_find (&f, "Dee"));
  play_bout (&f, NULL);
  room_await_round (&f);
  g_assert_nonnull (rps_session_find_table (f.session, room_find (&f, "Dee")));
}

static void
test_with_fewer_than_two_it_waits (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, "Ann Bob Cy", 5);
  fixture_pass_time (&f, 120000);
  g_assert_cmpuint (room_count_tables (&f), ==, 0);
  rps_session_wake (f.session, room_find (&f, "Ann"));
  g_assert_cmpuint (room_count_tables (&f), ==, 0);

  fixture_join (&f, "Dee");
  g_assert_cmpuint (room_count_tables (&f), ==, 1);
  g_assert_cmpuint (get_rules (&f)->bout, ==, 2);
}

static void
test_people_come_and_go_and_are_renamed (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsGuest *again;
  guint points;

  g_settings_set_uint (f.settings, "clock", 0);
  start (&f, "Ann Bob Cy Dee", 4);
  room_throw (&f, "Bob");
  fixture_join (&f, "Eva");
  rps_lobby_leave (f.lobby, room_find (&f, "Bob"));
  rps_lobby_remove (f.lobby, room_find (&f, "Cy"));
  room_throw (&f, NULL);
  room_throw (&f, NULL);
  room_await_round (&f);
  g_assert_cmpuint (get_rules (&f)->n_placed, ==, 3);
  g_assert_nonnull (rps_session_find_table (f.session, room_find (&f, "Eva")));

  points = get_rumbler (&f, "Ann")->points;
  again = fixture_join (&f, "Ann");
  g_assert_null (rps_session_find_table (f.session, again));
  rps_party_agree_to (f.party, again, NULL);
  g_assert_nonnull (rps_session_find_table (f.session, again));
  g_assert_cmpuint (get_rumbler (&f, "Ann")->points, ==, points);

  rps_people_rename (f.all->people, rps_guest_get_person (again), &(RpsPlayer){ .name = "Anna" });
  g_assert_cmpuint (room_play_out (&f), ==, 3 * RPS_BOUT_ROUNDS + 2);
  g_assert_cmpuint (get_rumbler (&f, "Anna")->n_throws, ==, RPS_RUMBLE_RECALL);
}

static void
test_a_finalist_who_misses_the_last_call_loses (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autofree char *second = NULL;

  reach_final (&f, "Ann Bob Cy Dee");
  second = g_strdup (room_get_name (&f, 0, RPS_SIDE_SECOND));
  room_throw (&f, NULL);
  room_throw (&f, room_get_name (&f, 0, RPS_SIDE_FIRST));
  fixture_pass_time (&f, 29000);
  g_assert_true (rps_session_is_under_way (f.session));
  fixture_pass_time (&f, 1000);
  g_assert_cmpstr (get_winner (&f), ==, second);
}

static void
test_if_both_finalists_have_gone_the_next_two_play (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  reach_final (&f, "Ann Bob Cy Dee");
  first = g_strdup (room_get_name (&f, 0, RPS_SIDE_FIRST));
  second = g_strdup (room_get_name (&f, 0, RPS_SIDE_SECOND));
  rps_lobby_leave (f.lobby, room_find (&f, first));
  fixture_pass_time (&f, 30000);
  g_assert_cmpuint (room_play_out (&f), ==, 2);
  g_assert_cmpstr (get_winner (&f), !=, first);
  g_assert_cmpstr (get_winner (&f), !=, second);
}

static void
test_it_waits_out_a_match_against_the_computer (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, "Bob Cy Dee Eva", 2);
  room_throw (&f, NULL);
  fixture_play (&f, "rock", "R");
  fixture_pass_time (&f, 60000);
  g_assert_cmpint (rps_lobby_get_unfinished (f.lobby, NULL), ==, RPS_GAME_RUMBLE);

  rps_lobby_continue (f.lobby);
  g_assert_cmpuint (room_play_out (&f), ==, 2 * RPS_BOUT_ROUNDS - 1 + 2);

  g_assert_true (rps_lobby_play_again (f.lobby));
  g_assert_cmpuint (get_rules (&f)->n_bouts, ==, 2);
  rps_party_set_address (f.party, NULL);
  g_assert_false (rps_session_has_game (f.session));
}

static void
test_whoever_is_removed_cannot_come_back_for_their_points (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autofree char *leader = NULL;
  RpsGuest *namesake;

  start (&f, "Ann Bob Cy Dee", 1);
  room_throw (&f, NULL);
  leader = g_strdup (room_get_name (&f, 0, RPS_SIDE_FIRST));
  rps_lobby_remove (f.lobby, room_find (&f, leader));
  namesake = fixture_join (&f, leader);
  room_play_out (&f);
  g_assert_cmpint (rps_rumble_game_find (rps_session_get_rumble (f.session), namesake), ==,
                   RPS_NO_RUMBLER);
}

static void
test_a_newcomer_can_play_a_final_that_lacks_a_player (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, "Ann Bob Cy", 1);
  rps_lobby_leave (f.lobby, room_find (&f, "Bob"));
  rps_lobby_leave (f.lobby, room_find (&f, "Cy"));
  fixture_pass_time (&f, 60000);
  g_assert_cmpuint (room_count_tables (&f), ==, 0);

  fixture_join (&f, "Dee");
  rps_session_wake (f.session, room_find (&f, "Ann"));
  g_assert_cmpuint (room_play_out (&f), ==, 2);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/room-rumble/it-runs-to-its-end-and-leaves-no-record",
                   test_it_runs_to_its_end_and_leaves_no_record);
  g_test_add_func ("/room-rumble/it-takes-three-phones", test_it_takes_three_phones);
  g_test_add_func ("/room-rumble/a-known-name-needs-no-agreement",
                   test_a_known_name_needs_no_agreement);
  g_test_add_func ("/room-rumble/all-tables-open-on-one-beat", test_all_tables_open_on_one_beat);
  g_test_add_func ("/room-rumble/only-the-usual-clock-cuts-the-last-short",
                   test_only_the_usual_clock_cuts_the_last_short);
  g_test_add_func ("/room-rumble/someone-idle-rests-until-they-tap",
                   test_someone_idle_rests_until_they_tap);
  g_test_add_func ("/room-rumble/with-fewer-than-two-it-waits", test_with_fewer_than_two_it_waits);
  g_test_add_func ("/room-rumble/people-come-and-go-and-are-renamed",
                   test_people_come_and_go_and_are_renamed);
  g_test_add_func ("/room-rumble/a-finalist-who-misses-the-last-call-loses",
                   test_a_finalist_who_misses_the_last_call_loses);
  g_test_add_func ("/room-rumble/if-both-finalists-have-gone-the-next-two-play",
                   test_if_both_finalists_have_gone_the_next_two_play);
  g_test_add_func ("/room-rumble/it-waits-out-a-match-against-the-computer",
                   test_it_waits_out_a_match_against_the_computer);
  g_test_add_func ("/room-rumble/whoever-is-removed-cannot-come-back-for-their-points",
                   test_whoever_is_removed_cannot_come_back_for_their_points);
  g_test_add_func ("/room-rumble/a-newcomer-can-play-a-final-that-lacks-a-player",
                   test_a_newcomer_can_play_a_final_that_lacks_a_player);

  return g_test_run ();
}
