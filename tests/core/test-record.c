#include "core/record.h"
#include "script.h"

static void
add (RpsRecord *record, RpsMode mode, const char *rounds, gboolean finish)
{
  g_autoptr (RpsMatch) match = play (mode, rps_mode_get_lengths (mode).usual, rounds);

  if (finish)
    rps_match_finish (match);
  rps_record_add (record, match, 0, 0);
}

static void
test_a_record_is_seen_from_its_own_side (void)
{
  RpsPlayer bob = rps_player_person ("BOB", RPS_SIDE_FIRST);
  g_autoptr (RpsRecord) record = rps_record_new (&bob, 3);
  const RpsRival *ann;

  add (record, RPS_MODE_BEST_OF, "RP RP", FALSE);
  add (record, RPS_MODE_DECIDER, "RP", FALSE);
  add (record, RPS_MODE_DECIDER, "SS RS", FALSE);
  add (record, RPS_MODE_DECIDER, "SR", FALSE);
  ann = record->rivals->pdata[0];

  assert_tally (record->matches, 3, 1, 0);
  assert_tally (record->rounds, 4, 1, 1);
  assert_tally (ann->matches, 3, 1, 0);
  g_assert_cmpstr (ann->player.name, ==, "Ann");
  g_assert_cmpuint (record->match_streak.longest, ==, 2);
  g_assert_cmpuint (record->match_streak.current, ==, 1);
  g_assert_cmpuint (record->round_streak.longest, ==, 3);
  g_assert_cmpuint (record->throws[RPS_THROW_PAPER], ==, 3);
}

static void
test_throws_at_a_habit_are_not_the_persons_own (void)
{
  const char *const rivals[] = { NULL, "random", "mind-reader", "rock", "copycat", "bluffer" };
  RpsPlayer ann = rps_player_person ("Ann", RPS_SIDE_FIRST);
  g_autoptr (RpsRecord) record = rps_record_new (&ann, 3);

  for (guint i = 0; i < G_N_ELEMENTS (rivals); i++)
    {
      RpsSetup setup = setup_for (RPS_MODE_FREE_PLAY, 0, rivals[i]);
      g_autoptr (RpsMatch) match = rps_match_new (&setup);

      play_more (match, i < 3 ? "SR" : "PR");
      rps_record_add (record, match, 0, 0);
    }

  assert_tally (record->rounds, 3, 3, 0);
  g_assert_cmpuint (record->throws[RPS_THROW_SCISSORS], ==, 3);
  g_assert_cmpuint (record->throws[RPS_THROW_PAPER], ==, 0);
}

static void
test_finishing_early_counts_only_in_free_play (void)
{
  RpsPlayer ann = rps_player_person ("Ann", RPS_SIDE_FIRST);
  g_autoptr (RpsRecord) record = rps_record_new (&ann, 3);

  add (record, RPS_MODE_ROUNDS, "PR", TRUE);
  add (record, RPS_MODE_ROUNDS, "PR", FALSE);
  add (record, RPS_MODE_FREE_PLAY, "PP", TRUE);

  assert_tally (record->matches, 0, 0, 1);
  assert_tally (record->rounds, 2, 0, 1);
  g_assert_cmpuint (record->unfinished->len, ==, 1);
  g_assert_cmpuint (record->finished->len, ==, 2);
}

static void
test_a_match_against_oneself_counts_for_nobody (void)
{
  RpsSetup setup = setup_for (RPS_MODE_DECIDER, 0, NULL);
  g_autoptr (RpsRecord) record = rps_record_new (&setup.players[RPS_SIDE_FIRST], 3);
  g_autoptr (RpsMatch) match = NULL;

  setup.players[RPS_SIDE_SECOND] = setup.players[RPS_SIDE_FIRST];
  match = rps_match_new (&setup);
  play_more (match, "PR");
  rps_record_add (record, match, 0, 0);

  assert_tally (record->rounds, 0, 0, 0);
  g_assert_cmpuint (record->rivals->len, ==, 0);
  g_assert_cmpuint (record->finished->len, ==, 1);
}

static void
test_a_match_against_someone_forgotten_cannot_go_on (void)
{
  RpsSetup setup = setup_for (RPS_MODE_DECIDER, 0, NULL);
  g_autoptr (RpsRecord) record = rps_record_new (&setup.players[RPS_SIDE_FIRST], 3);
  g_autoptr (RpsMatch) match = NULL;

  setup.players[RPS_SIDE_SECOND] = (RpsPlayer){ 0 };
  match = rps_match_new (&setup);
  play_more (match, "PP");
  rps_record_add (record, match, 0, 0);

  g_assert_false (rps_setup_is_playable (&setup));
  g_assert_cmpuint (record->unfinished->len, ==, 0);
  assert_tally (record->rounds, 0, 0, 1);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/record/a-record-is-seen-from-its-own-side",
                   test_a_record_is_seen_from_its_own_side);
  g_test_add_func ("/record/finishing-early-counts-only-in-free-play",
                   test_finishing_early_counts_only_in_free_play);
  g_test_add_func ("/record/a-match-against-oneself-counts-for-nobody",
                   test_a_match_against_oneself_counts_for_nobody);
  g_test_add_func ("/record/a-match-against-someone-forgotten-cannot-go-on",
                   test_a_match_against_someone_forgotten_cannot_go_on);
  g_test_add_func ("/record/throws-at-a-habit-are-not-the-persons-own",
                   test_throws_at_a_habit_are_not_the_persons_own);

  return g_test_run ();
}
