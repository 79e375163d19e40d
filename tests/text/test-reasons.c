#include "text/match/remarks.h"

static void
assert_words (RpsReason reason, RpsThrow thrown, const char *expected)
{
  g_autofree char *words = rps_remark_reason (&reason, thrown);

  g_assert_cmpstr (words, ==, expected);
}

static void
test_a_reason (void)
{
  RpsReason reason = { RPS_CUE_LOST, .last = RPS_THROW_ROCK, RPS_THROW_PAPER, 4, 5 };

  assert_words (reason, RPS_THROW_PAPER,
                "I knew it! After losing with rock, you had thrown paper 4 times out of 5.");
  assert_words (reason, RPS_THROW_ROCK,
                "Not paper? After losing with rock, you had thrown paper 4 times out of 5.");
  assert_words ((RpsReason){ RPS_CUE_OPENING, .expected = RPS_THROW_ROCK, 2, 3 }, RPS_THROW_ROCK,
                "I knew it! You had opened with rock 2 times out of 3.");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reasons/a-reason", test_a_reason);

  return g_test_run ();
}
