/* Tournaments that have guests, and so run by themselves. */

#include "fixture-room.h"

#define EIGHT "Ann Bob Cy Dee Eva Finn Gus Hana"

static void
start (Fixture *f, const char *names, const char *here)
{
  room_start (f, names, RPS_GAME_TOURNAMENT, (RpsRequest){ .roster = roster_of (here) });
}

static const RpsTournament *
get_tournament (Fixture *f)
{
  return rps_session_get_tournament (f->session);
}

static gboolean
has_withdrawn (Fixture *f, const char *name)
{
  RpsPlayer person = rps_player_person (name, 0);

  return rps_tournament_has_withdrawn (get_tournament (f),
                                       rps_tournament_find (get_tournament (f), &person));
}

static char *
dup_name (Fixture *f, guint index, RpsSide side)
{
  return g_strdup (room_get_name (f, index, side));
}

static void
test_a_stage_is_played_at_once_and_the_next_follows (void)
{
  static const guint n_tables[] = { 4, 2, 1, 1 };
  g_auto (Fixture) f = fixture_open ();

  g_settings_set_boolean (f.settings, "third-place", TRUE);
  start (&f, EIGHT, "");
  for (guint i = 0; i < G_N_ELEMENTS (n_tables); i++)
    {
      room_await_round (&f);
      g_assert_cmpuint (room_count_tables (&f), ==, n_tables[i]);
      room_throw (&f, NULL);
    }
  g_assert_false (rps_session_is_under_way (f.session));

  fixture_restart (&f);
  fixture_reload (&f);
  g_assert_cmpuint (rps_history_get_tournament (f.history)->n_scores, ==, 8);
}

static void
test_a_chart_marks_all_who_play_next (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsTournament copy;
  guint n_marked = 0;

  /* Hana's match waits until the three between phones are over. */
  start (&f, "Ann Bob Cy Dee Eva Finn Gus", "Hana");
  copy = *get_tournament (&f);
  rps_session_mark_next (f.session, &copy);
  for (int entrant = 0; entrant < 8; entrant++)
    n_marked += rps_tournament_find_coming (&copy, entrant) != NULL;

  g_assert_cmpuint (n_marked, ==, 6);
}

static void
test_a_hundred_need_seven_rounds (void)
{
  g_auto (Fixture) f = fixture_open ();

  rps_party_set_address (f.party, "http://192.0.2.1/");
  for (guint i = 0; i < 100; i++)
    {
      g_autofree char *name = g_strdup_printf ("G%u", i);

      fixture_join (&f, name);
    }
  start (&f, "", "");
  g_assert_cmpuint (room_count_tables (&f), ==, 36);
  g_assert_cmpuint (room_play_out (&f), ==, 7);
}

static void
test_someone_at_the_screen_plays_after_the_phones (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, "Bob Cy Dee Eva Finn Gus Hana", "Ann");
  g_assert_cmpuint (room_count_tables (&f), ==, 3);
  room_throw (&f, NULL);
  room_throw (&f, NULL);
  g_assert_cmpuint (room_count_tables (&f), ==, 1);
  g_assert_true (rps_session_get_table (f.session, 0) == fixture_get_table (&f));

  fixture_pass_time (&f, 60000);
  fixture_throw (&f, "S ");
  g_assert_true (rps_table_is_over (fixture_get_table (&f)));
}

static void
test_a_slow_table_holds_up_no_other (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, EIGHT, "");
  room_throw (&f, room_get_name (&f, 0, RPS_SIDE_FIRST));
  fixture_pass_time (&f, 2000);
  g_assert_false (rps_table_is_over (rps_session_get_table (f.session, 0)));
  g_assert_true (rps_table_is_over (rps_session_get_table (f.session, 3)));
}

static void
test_whoever_misses_the_last_call_is_withdrawn_and_can_be_brought_back (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autofree char *idle = NULL;

  start (&f, EIGHT, "");
  idle = dup_name (&f, 1, RPS_SIDE_FIRST);
  room_throw (&f, idle);
  fixture_pass_time (&f, 10000);
  g_assert_true (rps_countdown_is_last_call (rps_session_get_countdown (f.session),
                                             rps_session_get_table (f.session, 1)));
  fixture_pass_time (&f, 19000);
  g_assert_false (has_withdrawn (&f, idle));
  fixture_pass_time (&f, 1000);
  g_assert_true (has_withdrawn (&f, idle));

  /* No throw was made up for the record. */
  room_await_round (&f);
  g_assert_cmpuint (get_tournament (&f)->n_scores, ==, 3);
  g_assert_cmpuint (room_count_tables (&f), ==, 2);

  fixture_edit (&f, RPS_EDIT_READMIT, idle, NULL);
  g_assert_cmpuint (room_count_tables (&f), ==, 1);
  room_play_out (&f);
  g_assert_cmpuint (get_tournament (&f)->n_scores, ==, 7);
}

static void
test_a_silent_room_is_paused_and_crowns_nobody (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, "Bob Cy Dee Eva Finn Gus Hana", "Ann");
  room_await_round (&f);
  fixture_pick (&f, room_get_name (&f, 0, RPS_SIDE_FIRST), RPS_THROW_ROCK);
  fake_clock_advance (10 * 60 * 1000);
  g_assert_true (rps_session_is_paused (f.session));
  g_assert_cmpuint (room_count_tables (&f), ==, 3);
}

static void
test_two_idle_finalists_are_not_withdrawn (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, "Ann Bob Cy", "");
  room_throw (&f, NULL);
  fixture_pass_time (&f, 120000);
  g_assert_true (rps_session_is_paused (f.session));
  g_assert_true (rps_tournament_is_open (get_tournament (&f)));
}

static void
test_an_edit_leaves_the_other_tables_their_picks (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autofree char *leaver = NULL;
  g_autofree char *renamed = NULL;

  start (&f, EIGHT, "");
  room_await_round (&f);
  leaver = dup_name (&f, 0, RPS_SIDE_FIRST);
  renamed = dup_name (&f, 3, RPS_SIDE_FIRST);
  fixture_pick (&f, renamed, RPS_THROW_ROCK);
  rps_session_halt_tournament (f.session);
  fixture_edit (&f, RPS_EDIT_WITHDRAW, leaver, NULL);
  fixture_edit (&f, RPS_EDIT_RENAME, renamed, "Zoe");
  fixture_pass_time (&f, 60000);

  g_assert_cmpuint (room_count_tables (&f), ==, 3);
  g_assert_cmpstr (room_get_name (&f, 2, RPS_SIDE_FIRST), ==, "Zoe");
  g_assert_true (
      rps_table_get_seat (rps_session_get_table (f.session, 2), RPS_SIDE_FIRST)->has_picked);
  rps_session_start_next_match (f.session);
  room_play_out (&f);
  g_assert_nonnull (rps_tournament_get_champion (get_tournament (&f)));
}

static void
test_a_seat_that_comes_to_the_screen_waits_for_the_stage (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autofree char *moved = NULL;

  start (&f, EIGHT, "");
  room_await_round (&f);
  moved = dup_name (&f, 2, RPS_SIDE_FIRST);
  rps_lobby_move_here (f.lobby, room_find (&f, moved));
  room_throw (&f, NULL);
  fixture_pass_time (&f, 4000);

  g_assert_true (rps_session_get_table (f.session, 0) == fixture_get_table (&f));
  fixture_throw (&f, "P ");
  g_assert_cmpint (rps_match_get_winner (fixture_get_match (&f)), ==, RPS_SIDE_FIRST);
}

static void
test_it_goes_on_when_the_disk_does_not_and_after_a_restart (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsStore *lock;

  room_start (&f, EIGHT, RPS_GAME_TOURNAMENT,
              (RpsRequest){ .has_mode = TRUE, RPS_MODE_BEST_OF, 3 });
  room_throw (&f, NULL);
  fixture_restart (&f);
  rps_party_set_address (f.party, "http://192.0.2.2/");
  fixture_settle (&f);
  fixture_join (&f, EIGHT);
  rps_lobby_continue (f.lobby);
  g_assert_cmpuint (room_count_tables (&f), ==, 4);

  room_await_round (&f);
  lock = fixture_lock (&f);
  room_throw (&f, NULL);
  fake_clock_advance (3000);
  g_assert_cmpuint (room_count_tables (&f), ==, 2);
  rps_store_close (lock);
  g_assert_cmpuint (room_play_out (&f), ==, 2 + 2);
}

static void
test_the_beaten_back_their_conqueror_until_they_choose_otherwise (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autofree char *conqueror = NULL;
  g_autofree char *beaten = NULL;
  RpsContest contest;
  RpsTable *table;

  start (&f, EIGHT, "");
  conqueror = dup_name (&f, 3, RPS_SIDE_FIRST);
  beaten = dup_name (&f, 3, RPS_SIDE_SECOND);
  room_throw (&f, NULL);
  room_await_round (&f);

  table = rps_backing_get_table (f.session, room_find (&f, beaten));
  contest = rps_backing_find_open (f.session, table);
  g_assert_true (table == rps_session_get_table (f.session, 1));
  g_assert_cmpstr (
      contest.players[rps_backing_get (f.session, room_find (&f, beaten), &contest)]->name, ==,
      conqueror);

  fixture_back (&f, room_find (&f, beaten), RPS_SIDE_FIRST);
  room_throw (&f, NULL);
  room_await_round (&f);
  contest = rps_backing_find_open (f.session, rps_session_get_table (f.session, 0));
  g_assert_cmpint (rps_backing_get (f.session, room_find (&f, beaten), &contest), ==,
                   RPS_SIDE_SECOND);
}

static void
test_a_backer_who_awaits_the_host_or_is_removed_still_counts (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsGuest *known;
  RpsRoster best;

  fixture_play (&f, "rock", "R");
  fixture_reload (&f);
  start (&f, "Bob Cy Dee Eva", "");
  known = fixture_join (&f, "Ann");
  for (guint stage = 0; stage < 2; stage++)
    {
      room_await_round (&f);
      fixture_back (&f, known, RPS_SIDE_FIRST);
      room_throw (&f, NULL);
    }
  g_assert_false (rps_guest_is_agreed (known));
  rps_lobby_remove (f.lobby, known);

  g_assert_cmpuint (rps_backing_find_best (f.party, get_tournament (&f), &best), ==, 2);
  g_assert_cmpuint (best.len, ==, 1);
  g_assert_cmpstr (best.people[0].name, ==, "Ann");
}

static void
test_a_room_in_which_nobody_throws_is_paused (void)
{
  g_auto (Fixture) f = fixture_open ();

  start (&f, EIGHT, "");
  fixture_pass_time (&f, 120000);
  g_assert_true (rps_session_is_paused (f.session));
  g_assert_cmpuint (room_count_tables (&f), ==, 4);

  rps_session_set_paused (f.session, FALSE);
  g_assert_cmpuint (room_play_out (&f), ==, 3);
}

static void
test_two_who_are_both_late_are_both_withdrawn (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  start (&f, "Ann Bob Cy Dee Eva", "");
  first = dup_name (&f, 0, RPS_SIDE_FIRST);
  second = dup_name (&f, 0, RPS_SIDE_SECOND);
  fixture_pass_time (&f, 35000);
  g_assert_true (has_withdrawn (&f, first) && has_withdrawn (&f, second));
  g_assert_cmpuint (room_play_out (&f), ==, 2);
}

static void
test_a_league_is_not_won_by_being_withdrawn_second (void)
{
  for (guint results = 0; results < 4; results++)
    {
      g_auto (Fixture) f = fixture_open ();

      g_settings_set_boolean (f.settings, "league", TRUE);
      start (&f, "Ann Bob Cy", "");
      for (guint match = 0; match < 2; match++)
        {
          RpsSide winner = results >> match & 1;

          room_await_round (&f);
          fixture_pick (&f, room_get_name (&f, 0, winner), RPS_THROW_PAPER);
          fixture_pick (&f, room_get_name (&f, 0, rps_side_other (winner)), RPS_THROW_ROCK);
          fixture_settle (&f);
        }
      fixture_pass_time (&f, 60000);
      g_assert_true (rps_session_is_paused (f.session));
    }
}

static void
test_a_withdrawal_waits_for_an_edit_that_is_being_saved (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsPlayer names[] = { rps_player_person ("Ann", 0), rps_player_person ("Anna", 0) };
  g_autofree char *idle = NULL;
  RpsStore *lock;

  fixture_play (&f, "rock", "R");
  start (&f, "Bob Cy Dee Eva", "");
  idle = dup_name (&f, 0, RPS_SIDE_FIRST);
  room_throw (&f, idle);
  fixture_pass_time (&f, 27000);
  lock = fixture_lock (&f);
  rps_editor_apply (f.editor, RPS_EDIT_RENAME, &names[0], &names[1]);
  fake_clock_advance (5000);
  g_assert_cmpuint (room_count_tables (&f), ==, 2);

  rps_store_close (lock);
  fixture_settle (&f);
  g_assert_true (has_withdrawn (&f, idle));
}

static void
test_it_starts_by_itself_in_the_midst_of_a_rumble (void)
{
  g_auto (Fixture) f = fixture_open ();

  room_start (&f, EIGHT, RPS_GAME_RUMBLE, (RpsRequest){ .n_bouts = 2 });
  room_throw (&f, NULL);
  rps_lobby_set_game (f.lobby, RPS_GAME_TOURNAMENT, &(RpsRequest){ 0 });
  g_assert_true (rps_lobby_start (f.lobby));
  g_assert_cmpuint (room_count_tables (&f), ==, 4);
  g_assert_cmpuint (room_play_out (&f), ==, 3);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/room-tournament/a-chart-marks-all-who-play-next",
                   test_a_chart_marks_all_who_play_next);
  g_test_add_func ("/room-tournament/a-stage-is-played-at-once-and-the-next-follows",
                   test_a_stage_is_played_at_once_and_the_next_follows);
  g_test_add_func ("/room-tournament/a-hundred-need-seven-rounds",
                   test_a_hundred_need_seven_rounds);
  g_test_add_func ("/room-tournament/someone-at-the-screen-plays-after-the-phones",
                   test_someone_at_the_screen_plays_after_the_phones);
  g_test_add_func ("/room-tournament/a-slow-table-holds-up-no-other",
                   test_a_slow_table_holds_up_no_other);
  g_test_add_func (
      "/room-tournament/whoever-misses-the-last-call-is-withdrawn-and-can-be-brought-back",
      test_whoever_misses_the_last_call_is_withdrawn_and_can_be_brought_back);
  g_test_add_func ("/room-tournament/a-silent-room-is-paused-and-crowns-nobody",
                   test_a_silent_room_is_paused_and_crowns_nobody);
  g_test_add_func ("/room-tournament/two-idle-finalists-are-not-withdrawn",
                   test_two_idle_finalists_are_not_withdrawn);
  g_test_add_func ("/room-tournament/an-edit-leaves-the-other-tables-their-picks",
                   test_an_edit_leaves_the_other_tables_their_picks);
  g_test_add_func ("/room-tournament/a-seat-that-comes-to-the-screen-waits-for-the-stage",
                   test_a_seat_that_comes_to_the_screen_waits_for_the_stage);
  g_test_add_func ("/room-tournament/it-goes-on-when-the-disk-does-not-and-after-a-restart",
                   test_it_goes_on_when_the_disk_does_not_and_after_a_restart);
  g_test_add_func ("/room-tournament/the-beaten-back-their-conqueror-until-they-choose-otherwise",
                   test_the_beaten_back_their_conqueror_until_they_choose_otherwise);
  g_test_add_func ("/room-tournament/a-backer-who-awaits-the-host-or-is-removed-still-counts",
                   test_a_backer_who_awaits_the_host_or_is_removed_still_counts);
  g_test_add_func ("/room-tournament/a-room-in-which-nobody-throws-is-paused",
                   test_a_room_in_which_nobody_throws_is_paused);
  g_test_add_func ("/room-tournament/two-who-are-both-late-are-both-withdrawn",
                   test_two_who_are_both_late_are_both_withdrawn);
  g_test_add_func ("/room-tournament/a-league-is-not-won-by-being-withdrawn-second",
                   test_a_league_is_not_won_by_being_withdrawn_second);
  g_test_add_func ("/room-tournament/a-withdrawal-waits-for-an-edit-that-is-being-saved",
                   test_a_withdrawal_waits_for_an_edit_that_is_being_saved);
  g_test_add_func ("/room-tournament/it-starts-by-itself-in-the-midst-of-a-rumble",
                   test_it_starts_by_itself_in_the_midst_of_a_rumble);

  return g_test_run ();
}
