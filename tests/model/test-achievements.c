#include "fixture.h"
#include "model/history/lookup.h"

#define TEN "wwwwwwwttl"
#define MONDAY 20261228
#define TUESDAY 20261229

static guint n_answers;

static void
keep (gpointer owner, gpointer achievements)
{
  n_answers++;
  g_object_set_data_full (owner, "achievements", achievements,
                          (GDestroyNotify) rps_achievements_free);
}

static void
ask_for (Fixture *f, const char *name)
{
  rps_look_up (f->history, &rps_lookup_achievements,
               (RpsAbout){ .person = rps_player_person (name, 0) }, f->session, keep);
}

/* They live until the next call. */
static const RpsAchievements *
read_for (Fixture *f, const char *name)
{
  ask_for (f, name);
  fixture_settle (f);

  return g_object_get_data (G_OBJECT (f->session), "achievements");
}

static guint
get_stars (Fixture *f, const char *name, const char *opponent)
{
  return read_for (f, name)
      ->ladder.stars[rps_opponent_kind_get_index (rps_opponent_kind_from_id (opponent))];
}

static guint
get_streak (Fixture *f)
{
  return rps_achievements_get_streak (read_for (f, "Ann"), rps_clock_get_today (&fake_clock),
                                      rps_clock_get_seconds (&fake_clock));
}

static guint
get_score (Fixture *f, RpsDay day)
{
  return rps_match_get_tally (rps_achievements_get_first_try (read_for (f, "Ann"), day)->match)
      .wins[RPS_SIDE_FIRST];
}

static gboolean
is_practice (Fixture *f)
{
  return rps_briefing_is_practice (rps_match_table_get_briefing (fixture_get_game (f)));
}

static void
solve_on (Fixture *f, const char *time)
{
  fake_clock_set_time (time);
  fixture_start_puzzle (f, rps_clock_get_today (&fake_clock));
  fixture_score (f, TEN TEN);
}

static void
test_stars_are_each_persons_and_follow_edits (void)
{
  g_auto (Fixture) f = fixture_open ();

  shelf_add (f.path, RPS_MODE_DECIDER, "Bob", "@rock", "PR");
  fixture_start (&f, RPS_MODE_TUG_OF_WAR, 5, "lucky");
  fixture_score (&f, "ttwwwww");
  fixture_restart (&f);
  g_assert_cmpuint (get_stars (&f, "ann", "lucky"), ==, 2);
  g_assert_cmpuint (get_stars (&f, "Bob", "lucky"), ==, 0);

  fixture_edit (&f, RPS_EDIT_MERGE, "Ann", "Bob");
  g_assert_cmpuint (get_stars (&f, "Bob", "lucky"), ==, 2);
  g_assert_cmpuint (get_stars (&f, "Ann", "lucky"), ==, 0);
}

static void
test_next_keeps_the_rules_and_becomes_the_choice (void)
{
  g_auto (Fixture) f = fixture_open ();
  const RpsSetup *setup;

  fixture_start (&f, RPS_MODE_BEST_OF, 9, "echo");
  fixture_score (&f, "lllll");
  g_assert_null (
      rps_briefing_get_next_opponent (rps_match_table_get_briefing (fixture_get_game (&f))));

  fixture_start (&f, RPS_MODE_BEST_OF, 9, "echo");
  fixture_score (&f, "wwwww");
  rps_session_climb (f.session);

  setup = rps_match_get_setup (fixture_get_match (&f));
  g_assert_cmpstr (rps_opponent_kind_get_id (setup->players[RPS_SIDE_SECOND].opponent), ==,
                   "lucky");
  g_assert_cmpuint (setup->length, ==, 9);
  g_assert_true (rps_settings_get_opponent (f.settings) ==
                 setup->players[RPS_SIDE_SECOND].opponent);
}

static void
test_beating_them_all_is_an_occasion_once (void)
{
  static const char *const last[] = {
    [RPS_CROWN_FIRST] = "climber", [RPS_CROWN_GRAND] = "bluffer"
  };

  for (RpsCrown crown = RPS_CROWN_FIRST; crown <= RPS_CROWN_GRAND; crown++)
    {
      g_auto (Fixture) f = fixture_open ();

      shelf_beat_all_but (f.path, "Ann", last[crown]);
      for (guint i = 0; i < 2; i++)
        {
          fixture_start (&f, RPS_MODE_TUG_OF_WAR, 5, last[crown]);
          fixture_score (&f, "wwwww");
          g_assert_cmpint (
              rps_briefing_get_new_crown (rps_match_table_get_briefing (fixture_get_game (&f))), ==,
              i == 0 ? crown : RPS_CROWN_NONE);
        }
    }
}

static void
test_only_the_first_try_counts (void)
{
  g_auto (Fixture) f = fixture_open ();

  solve_on (&f, "2026-12-28T12:00:00");
  g_assert_false (is_practice (&f));
  g_assert_false (rps_match_table_allows_finish (fixture_get_game (&f)));

  rps_session_start_rematch (f.session);
  fixture_score (&f, "wwwwwwwwwwwwwwwwwwww");
  g_assert_true (is_practice (&f));

  fixture_restart (&f);
  fixture_start_puzzle (&f, MONDAY);
  g_assert_true (is_practice (&f));
  g_assert_cmpuint (rps_match_get_n_rounds (fixture_get_match (&f)), ==, 0);
  g_assert_cmpuint (get_score (&f, MONDAY), ==, 14);

  rps_session_start_puzzle (f.session, &(RpsRequest){ 0 }, MONDAY, RPS_IF_DONE_SHOW);
  fixture_settle (&f);
  g_assert_true (rps_table_is_over (fixture_get_table (&f)));
  assert_tally (rps_match_get_tally (fixture_get_match (&f)), 14, 2, 4);
}

static void
test_a_first_try_survives_quitting_and_midnight (void)
{
  g_auto (Fixture) f = fixture_open ();

  fake_clock_set_time ("2026-12-28T23:58:00");
  fixture_start_puzzle (&f, MONDAY);
  fixture_score (&f, TEN);
  fixture_play (&f, "rock", "P");
  g_assert_cmpuint (get_streak (&f), ==, 0);

  fixture_restart (&f);
  fake_clock_set_time ("2026-12-29T00:05:00");
  fixture_start_puzzle (&f, MONDAY);
  g_assert_false (is_practice (&f));
  fixture_score (&f, TEN);
  g_assert_cmpuint (get_score (&f, MONDAY), ==, 14);
  g_assert_cmpuint (get_streak (&f), ==, 1);

  fixture_start_puzzle (&f, TUESDAY);
  fixture_score (&f, TEN TEN);
  g_assert_cmpuint (get_streak (&f), ==, 2);
}

static void
test_a_missed_day_ends_the_streak_for_good (void)
{
  g_auto (Fixture) f = fixture_open ();

  solve_on (&f, "2026-12-26T12:00:00");
  solve_on (&f, "2026-12-27T12:00:00");
  fake_clock_set_time ("2026-12-28T12:00:00");
  g_assert_cmpuint (get_streak (&f), ==, 2);
  fake_clock_set_time ("2026-12-29T12:00:00");
  g_assert_cmpuint (get_streak (&f), ==, 0);

  fixture_start_puzzle (&f, MONDAY);
  g_assert_true (is_practice (&f));
  fixture_score (&f, TEN TEN);
  solve_on (&f, "2026-12-29T12:00:00");
  g_assert_cmpuint (get_streak (&f), ==, 1);
  g_assert_cmpuint (rps_achievements_get_best_streak (read_for (&f, "Ann")), ==, 2);
  g_assert_false (rps_achievements_get_try (read_for (&f, "Ann"), MONDAY)->is_first_try);
}

/* Los Angeles at 20:00 on the 26th is 04:00 on the 27th in UTC, and the 28th in Sydney 20 hours on.
 */
static void
test_a_date_that_travel_skips_keeps_the_streak (void)
{
  const gint64 hour = 3600;
  RpsPlayer ann = rps_player_person ("Ann", 0);

  for (gint64 hours = 20; hours <= 24; hours += 4)
    {
      g_autoptr (RpsAchievements) achievements = rps_achievements_new ();
      const gint64 times[] = { STARTED, STARTED + hours * hour };

      for (guint i = 0; i < G_N_ELEMENTS (times); i++)
        {
          g_autoptr (RpsMatch) match =
              rps_match_new ((RpsSetup[]){ rps_setup_for_puzzle (&ann, 20261226 + 2 * i) });
          g_autoptr (RpsEntry) entry = rps_entry_new (match, times[i]);

          g_assert_cmpuint (rps_achievements_get_streak (achievements, 20261228, times[1]), ==,
                            i > 0 && hours < 24);
          while (!rps_match_is_over (match))
            play_more (match, "PR");
          entry->is_first_try = TRUE;
          rps_achievements_add (achievements, entry);
        }

      g_assert_cmpuint (rps_achievements_get_streak (achievements, 20261229, times[1] + 30 * hour),
                        ==, hours < 24 ? 2 : 1);
    }
}

static void
test_of_two_merged_first_tries_the_earlier_counts (void)
{
  g_auto (Fixture) f = fixture_open ();

  rps_settings_set_name (f.settings, RPS_SIDE_FIRST, "Annie");
  solve_on (&f, "2026-12-28T08:00:00");
  rps_settings_set_name (f.settings, RPS_SIDE_FIRST, "Ann");
  fake_clock_set_time ("2026-12-28T09:00:00");
  fixture_start_puzzle (&f, MONDAY);
  fixture_score (&f, "wwwwwwwwwwwwwwwwwwww");
  g_assert_cmpuint (get_score (&f, MONDAY), ==, 20);

  fixture_edit (&f, RPS_EDIT_MERGE, "Annie", "Ann");
  g_assert_cmpuint (get_score (&f, MONDAY), ==, 14);
}

static void
test_a_try_that_cannot_be_saved_counts_all_the_same (void)
{
  g_auto (Fixture) f = fixture_open ();

  g_file_set_contents (f.path, "", 0, NULL);
  shelf_run (f.path, "CREATE TABLE recipes (name)");
  for (guint i = 0; i < 2; i++)
    {
      fixture_start_puzzle (&f, MONDAY);
      fixture_score (&f, TEN);
      fixture_start (&f, RPS_MODE_DECIDER, 0, "rock");
    }
  g_assert_false (rps_saver_is_done (rps_history_get_saver (f.history)));
  g_assert_false (fixture_resume (&f));

  fixture_start_puzzle (&f, MONDAY);
  g_assert_true (is_practice (&f));
  g_assert_cmpuint (get_streak (&f), ==, 1);
}

static void
test_a_puzzle_gives_way_to_what_is_started_after_it (void)
{
  g_auto (Fixture) f = fixture_open ();

  rps_session_start_puzzle (f.session, &(RpsRequest){ 0 }, MONDAY, RPS_IF_DONE_PRACTISE);
  fixture_start (&f, RPS_MODE_DECIDER, 0, "rock");
  g_assert_cmpuint (rps_setup_get_puzzle (rps_match_get_setup (fixture_get_match (&f))), ==, 0);
}

static void
test_only_the_last_name_that_is_typed_is_answered (void)
{
  g_auto (Fixture) f = fixture_open ();

  solve_on (&f, "2026-12-28T23:59:00");
  n_answers = 0;
  ask_for (&f, "An");
  g_assert_nonnull (rps_achievements_get_first_try (read_for (&f, "Ann"), MONDAY));
  g_assert_cmpuint (n_answers, ==, 1);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/achievements/stars-are-each-persons-and-follow-edits",
                   test_stars_are_each_persons_and_follow_edits);
  g_test_add_func ("/achievements/next-keeps-the-rules-and-becomes-the-choice",
                   test_next_keeps_the_rules_and_becomes_the_choice);
  g_test_add_func ("/achievements/beating-them-all-is-an-occasion-once",
                   test_beating_them_all_is_an_occasion_once);
  g_test_add_func ("/achievements/only-the-first-try-counts", test_only_the_first_try_counts);
  g_test_add_func ("/achievements/a-first-try-survives-quitting-and-midnight",
                   test_a_first_try_survives_quitting_and_midnight);
  g_test_add_func ("/achievements/a-missed-day-ends-the-streak-for-good",
                   test_a_missed_day_ends_the_streak_for_good);
  g_test_add_func ("/achievements/of-two-merged-first-tries-the-earlier-counts",
                   test_of_two_merged_first_tries_the_earlier_counts);
  g_test_add_func ("/achievements/a-try-that-cannot-be-saved-counts-all-the-same",
                   test_a_try_that_cannot_be_saved_counts_all_the_same);
  g_test_add_func ("/achievements/a-puzzle-gives-way-to-what-is-started-after-it",
                   test_a_puzzle_gives_way_to_what_is_started_after_it);
  g_test_add_func ("/achievements/only-the-last-name-that-is-typed-is-answered",
                   test_only_the_last_name_that_is_typed_is_answered);
  g_test_add_func ("/achievements/a-date-that-travel-skips-keeps-the-streak",
                   test_a_date_that_travel_skips_keeps_the_streak);

  return g_test_run ();
}
