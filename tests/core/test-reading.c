#include "core/coach/reading.h"
#include "script.h"

#define TEN_LOST "RP RP RP RP RP RP RP RP RP RP"
#define THREE_LOST "RP PP SP PS SS RS SR RR PR PR"

#define assert_foresight(foresight, n_foreseen, n_thrown)                                          \
  g_assert_cmpmem (&(foresight), sizeof (RpsForesight), &((RpsForesight){ n_foreseen, n_thrown }), \
                   sizeof (RpsForesight))

/* Adds so many matches of Ann's against the @opponent with this id, or else against Bob. */
static void
add (GPtrArray *past, const char *opponent, const char *rounds, guint n_matches)
{
  RpsSetup setup = setup_for (RPS_MODE_FREE_PLAY, 0, opponent);
  g_autoptr (RpsMatch) match = rps_match_new (&setup);

  play_more (match, rounds);
  for (guint i = 0; i < n_matches; i++)
    g_ptr_array_add (past, rps_past_match_new (match, &setup.players[RPS_SIDE_FIRST], G_MAXUINT));
}

static void
test_it_has_foreseen_the_rounds_that_it_won (void)
{
  g_autoptr (GPtrArray) past = g_ptr_array_new_with_free_func (g_free);
  RpsReading reading;

  add (past, "mind-reader", TEN_LOST, 20);
  add (past, "mind-reader", THREE_LOST, 20);
  reading = rps_reading_make (past, 3);

  assert_foresight (reading.lately, 160, 300);
  g_assert_cmpuint (reading.n_stretches, ==, 30);
  assert_foresight (reading.stretches[9], 10, 10);
  assert_foresight (reading.stretches[10], 3, 10);
  assert_foresight (reading.earlier, 115, 150);
  assert_foresight (reading.later, 45, 150);
  g_assert_cmpint (rps_reading_get_trend (&reading), ==, RPS_TREND_HARDER);
}

static void
test_a_match_against_a_friend_is_played_back (void)
{
  g_autoptr (GPtrArray) past = g_ptr_array_new_with_free_func (g_free);
  RpsReading reading;

  add (past, NULL, "RS RS RS RS RS RS RS RS RS RS", 4);
  reading = rps_reading_make (past, 3);

  g_assert_cmpuint (reading.lately.foreseen, >, 30);
  g_assert_true (reading.lately.is_played_back);
  g_assert_cmpuint (reading.n_leaks, ==, 1);
  assert_tally (reading.leaks[0].cost, 40, 0, 0);
}

static void
test_short_matches_share_a_stretch (void)
{
  g_autoptr (GPtrArray) past = g_ptr_array_new_with_free_func (g_free);
  RpsReading reading = rps_reading_make (past, 3);

  g_assert_cmpuint (reading.n_stretches, ==, 0);
  g_assert_cmpint (rps_reading_get_trend (&reading), ==, RPS_TREND_UNCLEAR);

  add (past, "mind-reader", "RS RS RS RS", 4);
  add (past, "mind-reader", "RP RP RP RP", 3);
  reading = rps_reading_make (past, 3);

  g_assert_cmpuint (reading.n_stretches, ==, 2);
  assert_foresight (reading.stretches[0], 0, 12);
  assert_foresight (reading.stretches[1], 12, 12);
  g_assert_cmpint (rps_reading_get_trend (&reading), ==, RPS_TREND_EASIER);
}

static void
test_a_small_change_is_no_trend (void)
{
  RpsReading reading = { 3, .earlier = { 10, 20 }, .later = { 6, 20 } };

  g_assert_cmpint (rps_reading_get_trend (&reading), ==, RPS_TREND_UNCLEAR);
}

static void
test_a_finding_allows_for_luck (void)
{
  g_assert_cmpint (rps_foresight_judge ((RpsForesight){ 9, 9 }, 3), ==, RPS_FINDING_TOO_FEW);
  g_assert_cmpint (rps_foresight_judge ((RpsForesight){ 7, 20 }, 3), ==, RPS_FINDING_HIDDEN);
  g_assert_cmpint (rps_foresight_judge ((RpsForesight){ 10, 20 }, 3), ==, RPS_FINDING_UNCLEAR);
  g_assert_cmpint (rps_foresight_judge ((RpsForesight){ 12, 20 }, 3), ==, RPS_FINDING_READ);
  g_assert_cmpint (rps_foresight_judge ((RpsForesight){ 12, 20 }, 5), ==, RPS_FINDING_UNCLEAR);
}

static void
test_a_past_match_has_the_person_first (void)
{
  g_autoptr (RpsMatch) match = play (RPS_MODE_FREE_PLAY, 0, "RR RP PS");
  g_autofree RpsPastMatch *bobs =
      rps_past_match_new (match, &rps_match_get_setup (match)->players[RPS_SIDE_SECOND], 2);

  g_assert_cmpuint (bobs->n_rounds, ==, 2);
  g_assert_cmpint (bobs->rounds[0].throws[RPS_SIDE_FIRST], ==, RPS_THROW_PAPER);
  g_assert_cmpint (bobs->rounds[1].throws[RPS_SIDE_FIRST], ==, RPS_THROW_SCISSORS);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reading/it-has-foreseen-the-rounds-that-it-won",
                   test_it_has_foreseen_the_rounds_that_it_won);
  g_test_add_func ("/reading/a-match-against-a-friend-is-played-back",
                   test_a_match_against_a_friend_is_played_back);
  g_test_add_func ("/reading/short-matches-share-a-stretch", test_short_matches_share_a_stretch);
  g_test_add_func ("/reading/a-small-change-is-no-trend", test_a_small_change_is_no_trend);
  g_test_add_func ("/reading/a-finding-allows-for-luck", test_a_finding_allows_for_luck);
  g_test_add_func ("/reading/a-past-match-has-the-person-first",
                   test_a_past_match_has_the_person_first);

  return g_test_run ();
}
