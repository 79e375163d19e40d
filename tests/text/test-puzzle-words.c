#include "fixture.h"
#include "text/match/narration.h"
#include "text/match/puzzle-words.h"

static char *
tell_habit (RpsDay day)
{
  RpsPuzzle puzzle = rps_puzzle_for_day (day);

  return rps_words_puzzle_habit (&puzzle);
}

static void
test_each_kind_of_habit_is_told (void)
{
  assert_takes (
      tell_habit (20261228),
      "Over and over I throw:\n1.\u00A0rock   2.\u00A0scissors   3.\u00A0paper   4.\u00A0scissors");
  assert_takes (
      tell_habit (20261230),
      "Over and over I throw:\n1.\u00A0rock\n2.\u00A0scissors\n3.\u00A0a copy of your last throw\n4.\u00A0rock");
  assert_takes (
      tell_habit (20261229),
      "After your rock: what loses to my last throw.\nAfter your paper: what beats my last throw.\nAfter your scissors: rock.");
  assert_takes (tell_habit (20270209),
                "After a tie: paper.\nAfter I win: rock.\nAfter you win: scissors.");
}

static void
test_the_result_has_the_score_the_streak_and_squares (void)
{
  g_auto (Fixture) f = fixture_open ();
  const RpsCaption *caption = fixture_listen (&f, NULL);

  fake_clock_set_time ("2026-12-28T12:00:00");
  fixture_start_puzzle (&f, 20261228);
  g_assert_cmpstr (caption->lines[RPS_LINE_SUBTITLE], ==, "Monday 28 December");
  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE], ==,
                   "I never slip. I go round a loop of 4 throws.");
  g_assert_cmpstr (caption->lines[RPS_LINE_HEADLINE], ==,
                   "Win six in a row! Can you begin by round 10?");
  fixture_score (&f, "lwtlww");
  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE], ==,
                   "I never slip. I go round a loop of 4 throws.");
  g_assert_cmpstr (caption->lines[RPS_LINE_HEADLINE], ==, "2 of 6 in a row · Par 10");
  assert_takes (rps_narrate_unfinished (fixture_get_match (&f)),
                "Continue: Puzzle, Monday 28 December");
  assert_takes (rps_words_puzzle_status (fixture_get_match (&f), 3),
                "Round 7 of 20 · 3-day streak");
  fixture_score (&f, "wwwwll");
  g_assert_cmpstr (caption->lines[RPS_LINE_HEADLINE], ==, "Solved in 5 · Par 10");
  fixture_score (&f, "twwwwwww");

  g_assert_cmpstr (caption->lines[RPS_LINE_VERDICT], ==, "14 of 20");
  g_assert_cmpstr (caption->lines[RPS_LINE_REMARK], ==, "Solved in 5 · Par 10");
  g_assert_cmpstr (caption->lines[RPS_LINE_AWARD], ==, "1-day streak");
  assert_takes (
      rps_words_puzzle_to_share (fixture_get_match (&f), 10, FALSE),
      "Roshambo puzzle 2026-12-28: 14 of 20 · Solved in 5 · Par 10\n🟧🟦⬜🟧🟦🟦🟦🟦🟦🟦🟧🟧⬜🟦🟦🟦🟦🟦🟦🟦");

  fixture_start_puzzle (&f, 20261228);
  g_assert_cmpstr (caption->lines[RPS_LINE_TITLE], ==, "Practice");
  fixture_score (&f, "wwwwwlwwwwwlwwl");
  g_assert_cmpstr (caption->lines[RPS_LINE_HEADLINE], ==, "Too late for six, but every win counts");
  fixture_score (&f, "wwwww");
  g_assert_cmpstr (caption->lines[RPS_LINE_REMARK], ==, "Not solved · Par 10");
  g_assert_cmpstr (caption->lines[RPS_LINE_AWARD], ==, "Practice earns no streak");
}

static void
test_a_day_has_one_form (void)
{
  assert_takes (rps_words_day (20270101, 20270102), "Friday 1 January");
  assert_takes (rps_words_day (20261231, 20270102), "Thursday 31 December 2026");
}

static char *
tell_clue (RpsDay day)
{
  RpsPuzzle puzzle = rps_puzzle_for_day (day);

  return rps_words_puzzle_clue (&puzzle);
}

static void
test_the_clue_tells_what_kind_of_loop (void)
{
  assert_takes (tell_clue (20270101),
                "I never slip. I go round a loop of 5, and at some places go by your last throw.");
  assert_takes (tell_clue (20270102),
                "I never slip. I go round a loop of 4 steps, each from my own last throw.");
  assert_takes (tell_clue (20270103),
                "I never slip. I go round a loop of 4 steps, each from your last throw.");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/puzzle-words/each-kind-of-habit-is-told", test_each_kind_of_habit_is_told);
  g_test_add_func ("/puzzle-words/the-result-has-the-score-the-streak-and-squares",
                   test_the_result_has_the_score_the_streak_and_squares);
  g_test_add_func ("/puzzle-words/a-day-has-one-form", test_a_day_has_one_form);
  g_test_add_func ("/puzzle-words/the-clue-tells-what-kind-of-loop",
                   test_the_clue_tells_what_kind_of_loop);

  return g_test_run ();
}
