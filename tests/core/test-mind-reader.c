#include "script.h"

#define N_ROUNDS 120

static RpsOpponent *
new_opponent (const char *id, guint32 seed)
{
  return rps_opponent_new (rps_opponent_kind_from_id (id), RPS_N_THROWS, seed);
}

/* Whether the cue of @reason held before round @i. */
static gboolean
cue_holds (RpsReason reason, const RpsThrow *person, const RpsThrow *reader, guint i)
{
  gboolean after_throw = i >= 1 && person[i - 1] == reason.last;

  switch (reason.cue)
    {
    case RPS_CUE_THREW:
      return after_throw;
    case RPS_CUE_FACED:
      return i >= 1 && reader[i - 1] == reason.last;
    case RPS_CUE_WON:
      return after_throw && rps_throw_beats (person[i - 1], reader[i - 1]);
    case RPS_CUE_LOST:
      return after_throw && rps_throw_beats (reader[i - 1], person[i - 1]);
    case RPS_CUE_TIED:
      return after_throw && reader[i - 1] == person[i - 1];
    case RPS_CUE_PAIR:
      return after_throw && i >= 2 && person[i - 2] == reason.before;
    default:
      return TRUE;
    }
}

static void
assert_reason_is_true (RpsReason reason, const RpsThrow *person, const RpsThrow *reader, guint now)
{
  guint times = 0;
  guint out_of = 0;
  int gain = 0;

  for (guint i = 0; i < now; i++)
    {
      if (cue_holds (reason, person, reader, i))
        {
          out_of++;
          times += person[i] == reason.expected;
          gain += rps_throw_score (reader[now], person[i]);
        }
    }

  g_assert_true (cue_holds (reason, person, reader, now));
  g_assert_cmpuint (reason.times, ==, times);
  g_assert_cmpuint (reason.out_of, ==, out_of);
  g_assert_true (rps_throw_beats (reader[now], reason.expected));
  g_assert_cmpint (gain, >, 0);
}

static void
test_its_reasons_can_be_recounted (void)
{
  guint n_given[RPS_N_CUES] = { 0 };

  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (RpsOpponent) mind_reader = new_opponent ("mind-reader", seed);
      g_autoptr (RpsOpponent) stand_in = new_opponent (seed % 2 == 0 ? "habit" : "random", ~seed);
      RpsThrow person[N_ROUNDS], reader[N_ROUNDS];

      for (guint i = 0; i < N_ROUNDS; i++)
        {
          RpsReason reason;

          reader[i] = rps_opponent_choose (mind_reader);
          person[i] = rps_opponent_choose (stand_in);
          g_assert_true (rps_opponent_explain (mind_reader, &reason));
          n_given[reason.cue]++;
          if (reason.cue != RPS_CUE_NONE)
            assert_reason_is_true (reason, person, reader, i);

          rps_opponent_observe (mind_reader, reader[i], person[i]);
          rps_opponent_observe (stand_in, person[i], reader[i]);
        }
    }

  for (RpsCue cue = 0; cue < RPS_N_CUES; cue++)
    g_assert_cmpuint (n_given[cue], >, 0);
}

static void
test_it_is_level_with_random (void)
{
  g_autoptr (RpsOpponent) mind_reader = new_opponent ("mind-reader", 1);
  g_autoptr (RpsOpponent) random = new_opponent ("random", 2);
  int lead = duel (mind_reader, random, 6000);

  g_assert_cmpint (ABS (lead), <, 210); /* 3.3 standard deviations */
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mind-reader/its-reasons-can-be-recounted", test_its_reasons_can_be_recounted);
  g_test_add_func ("/mind-reader/it-is-level-with-random", test_it_is_level_with_random);

  return g_test_run ();
}
