#include "core/mind/prior.h"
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

static void
test_what_people_do (void)
{
  RpsReason reason = { RPS_CUE_OPENING, RPS_THROW_ROCK, RPS_THROW_SCISSORS, RPS_THROW_PAPER,
                       .is_of_people = TRUE };

  assert_words (reason, RPS_THROW_PAPER, "I knew it! People most often open with paper.");
  reason.cue = RPS_CUE_THREW;
  assert_words (reason, RPS_THROW_ROCK,
                "Not paper? After scissors, people most often throw paper.");
  reason.cue = RPS_CUE_LOST;
  assert_words (reason, RPS_THROW_ROCK,
                "Not paper? After losing with scissors, people most often throw paper.");
  reason.cue = RPS_CUE_PAIR;
  assert_words (reason, RPS_THROW_PAPER,
                "I knew it! After rock and then scissors, people most often throw paper.");
}

static void
test_every_fitted_tendency_has_words (void)
{
  for (const RpsReason *each = rps_tendencies_of_people; each->cue != RPS_CUE_NONE; each++)
    {
      g_autofree char *words = rps_remark_reason (each, each->expected);

      g_assert_true (g_pattern_match_simple ("I knew it! *eople most often *.", words));
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reasons/a-reason", test_a_reason);
  g_test_add_func ("/reasons/what-people-do", test_what_people_do);
  g_test_add_func ("/reasons/every-fitted-tendency-has-words",
                   test_every_fitted_tendency_has_words);

  return g_test_run ();
}
