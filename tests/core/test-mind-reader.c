#include "core/mind/mind.h"
#include "core/opponents/opponent.h"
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
    case RPS_CUE_OPENING:
      return i == 0;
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
assert_tendency_applies (RpsReason reason,
                         const RpsThrow *person,
                         const RpsThrow *reader,
                         guint now)
{
  g_assert_true (cue_holds (reason, person, reader, now));
  g_assert_true (rps_throw_beats (reader[now], reason.expected));
  g_assert_cmpuint (reason.times * RPS_N_THROWS, >, reason.out_of);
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
          reason = rps_mind_reader_explain (mind_reader);
          n_given[reason.cue]++;
          if (reason.is_of_people)
            assert_tendency_applies (reason, person, reader, i);
          else if (reason.cue != RPS_CUE_NONE)
            assert_reason_is_true (reason, person, reader, i);

          rps_opponent_observe (mind_reader, reader[i], person[i]);
          rps_opponent_observe (stand_in, person[i], reader[i]);
        }
    }

  for (RpsCue cue = 0; cue < RPS_N_CUES; cue++)
    g_assert_cmpuint (n_given[cue], >, 0);
}

/* The reason for its first throw at someone who has opened @n_visits matches with rock. */
static RpsReason
explain_opening (guint32 seed, guint n_visits, RpsThrow *chosen)
{
  g_autoptr (RpsOpponent) mind_reader = new_opponent ("mind-reader", seed);
  g_autoptr (RpsMatch) visit = play (RPS_MODE_FREE_PLAY, 0, "RR PR SR");
  RpsRound rounds[3];

  for (guint i = 0; i < G_N_ELEMENTS (rounds); i++)
    rounds[i] = rps_match_get_round (visit, i);
  for (guint i = 0; i < n_visits; i++)
    rps_opponent_recall (mind_reader, rounds, G_N_ELEMENTS (rounds));

  *chosen = rps_opponent_choose (mind_reader);

  return rps_mind_reader_explain (mind_reader);
}

static void
test_it_speaks_of_people_only_when_it_went_by_them (void)
{
  for (guint32 seed = 0; seed < 20; seed++)
    {
      RpsThrow chosen;
      RpsReason reason = explain_opening (seed, 0, &chosen);

      g_assert_cmpint (reason.is_of_people, ==, chosen == RPS_THROW_SCISSORS);
      g_assert_cmpint (reason.cue, ==, reason.is_of_people ? RPS_CUE_OPENING : RPS_CUE_NONE);
    }
}

/* Whether luck gives @throw at least about as often as any other. */
static gboolean
is_likeliest (const RpsMind *mind, RpsThrow throw)
{
  guint n_chosen[RPS_N_THROWS] = { 0 };

  for (guint i = 0; i < 100; i++)
    n_chosen[rps_mind_choose (mind, (i + 0.5) / 100)]++;

  /* Each count may be one out. */
  for (RpsThrow t = 0; t < RPS_N_THROWS; t++)
    if (n_chosen[t] > n_chosen[throw] + 1)
      return FALSE;

  return TRUE;
}

/* The rival has a twin of its mind, and beats the likeliest throw. After six rounds of that it
 * shifts its answer, and makes the throw that it would make at anyone only by luck. */
static void
test_a_throw_that_luck_chose_is_not_put_down_to_people (void)
{
  guint n_said = 0;

  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (RpsOpponent) mind_reader = new_opponent ("mind-reader", seed);
      g_autoptr (RpsMind) twin = rps_mind_new (RPS_N_THROWS);

      for (guint i = 0; i < 10; i++)
        {
          RpsThrow chosen = rps_opponent_choose (mind_reader);
          RpsThrow foreseen = 0;
          RpsThrow answer;
          RpsReason reason = rps_mind_reader_explain (mind_reader);

          g_assert_true (!reason.is_of_people || is_likeliest (twin, chosen));
          n_said += reason.is_of_people;

          while (!is_likeliest (twin, foreseen))
            foreseen++;
          answer = rps_throw_step (foreseen, 1, RPS_N_THROWS);
          rps_opponent_observe (mind_reader, chosen, answer);
          rps_mind_observe (twin, chosen, answer);
        }
    }

  g_assert_cmpuint (n_said, >, 0);
}

static void
test_it_speaks_of_a_persons_own_openings (void)
{
  for (guint32 seed = 0; seed < 20; seed++)
    {
      RpsThrow chosen;
      RpsReason reason = explain_opening (seed, 8, &chosen);

      if (chosen == RPS_THROW_PAPER)
        {
          g_assert_cmpint (reason.cue, ==, RPS_CUE_OPENING);
          g_assert_cmpuint (reason.times, ==, 8);
          return;
        }
    }

  g_assert_not_reached ();
}

static void
test_it_says_nothing_of_people_with_five_throws (void)
{
  for (guint32 seed = 0; seed < 20; seed++)
    {
      g_autoptr (RpsOpponent) mind_reader =
          rps_opponent_new (rps_opponent_kind_from_id ("mind-reader"), RPS_MAX_THROWS, seed);

      for (RpsThrow thrown = 0; thrown < RPS_MAX_THROWS; thrown++)
        {
          RpsReason reason = rps_mind_reader_explain (mind_reader);

          g_assert_false (reason.is_of_people);
          rps_opponent_observe (mind_reader, rps_opponent_choose (mind_reader), thrown);
        }
    }
}

static void
test_what_it_learnt_of_a_person_is_not_put_down_to_people (void)
{
  g_autoptr (RpsMind) mind = rps_mind_new (3);

  /* After rock and then paper, people go on to scissors. This person goes back. */
  for (guint i = 0; i < 30; i++)
    {
      rps_mind_observe (mind, RPS_THROW_SCISSORS, RPS_THROW_ROCK);
      rps_mind_observe (mind, RPS_THROW_SCISSORS, RPS_THROW_PAPER);
      g_assert_true (i > 0 || rps_mind_would_throw_at_anyone (mind, RPS_THROW_ROCK));
    }

  g_assert_cmpint (rps_mind_choose (mind, 0.5), ==, RPS_THROW_PAPER);
  for (RpsThrow t = 0; t < 3; t++)
    g_assert_false (rps_mind_would_throw_at_anyone (mind, t));
}

static void
test_it_is_level_with_random (void)
{
  g_autoptr (RpsOpponent) mind_reader = new_opponent ("mind-reader", 1);
  g_autoptr (RpsOpponent) random = new_opponent ("random", 2);
  int lead = duel (mind_reader, random, 6000);

  g_assert_cmpint (ABS (lead), <, 210); /* 3.3 standard deviations */
}

/* The lead over a player who repeats @pattern, a string of throws' numbers. */
static int
play_pattern (RpsMind *mind, const char *pattern, guint n_rounds)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int lead = 0;

  for (guint i = 0; i < n_rounds; i++)
    {
      RpsThrow own = rps_mind_choose (mind, g_rand_double (rand));
      RpsThrow other = pattern[i % strlen (pattern)] - '0';

      lead += rps_throw_score (own, other);
      rps_mind_observe (mind, own, other);
    }

  return lead;
}

static void
test_it_learns_a_long_pattern_of_three_or_five_throws (void)
{
  g_autoptr (RpsMind) of_three = rps_mind_new (3);
  g_autoptr (RpsMind) of_five = rps_mind_new (5);

  g_assert_cmpint (play_pattern (of_three, "00121022011", 300), >, 250);
  g_assert_cmpint (play_pattern (of_five, "04121322341", 300), >, 250);
}

static void
test_it_notices_a_short_cycle_within_a_match (void)
{
  const struct
  {
    guint n_throws;
    const char *pattern;
  } cycles[] = { { 3, "02221" }, { 3, "001122" }, { 3, "001211202201" }, { 5, "04413" } };

  for (guint i = 0; i < G_N_ELEMENTS (cycles); i++)
    {
      g_autoptr (RpsMind) mind = rps_mind_new (cycles[i].n_throws);

      g_assert_cmpint (play_pattern (mind, cycles[i].pattern, 20), >=, 8);
    }
}

static void
test_it_follows_a_change_of_cycle (void)
{
  g_autoptr (RpsMind) mind = rps_mind_new (3);

  play_pattern (mind, "0112", 60);

  g_assert_cmpint (play_pattern (mind, "02221", 30), >=, 12);
}

static void
test_its_opening_favours_scissors_but_is_not_certain (void)
{
  g_autoptr (RpsMind) mind = rps_mind_new (3);
  guint n_chosen[3] = { 0 };

  for (guint i = 0; i < 100; i++)
    n_chosen[rps_mind_choose (mind, i / 100.0)]++;

  g_assert_cmpuint (n_chosen[RPS_THROW_SCISSORS], >, 34);
  g_assert_cmpuint (n_chosen[RPS_THROW_SCISSORS], <, 85);
}

/* Finds ten throws that beat the Mind Reader of @seed in every round, and plays them at another. */
static gboolean
wins_again (guint32 seed)
{
  g_autoptr (RpsOpponent) first = new_opponent ("mind-reader", seed);
  g_autoptr (RpsOpponent) second = new_opponent ("mind-reader", ~seed);
  int lead = 0;

  for (guint i = 0; i < 10; i++)
    {
      RpsThrow winner = rps_throw_step (rps_opponent_choose (first), 1, 3);

      lead += rps_throw_score (winner, rps_opponent_choose (second));
      rps_opponent_observe (first, rps_opponent_choose (first), winner);
      rps_opponent_observe (second, rps_opponent_choose (second), winner);
    }

  return lead > 0;
}

static void
test_a_sequence_that_beat_it_does_not_always_win (void)
{
  guint n_won = 0;

  for (guint32 seed = 0; seed < 200; seed++)
    n_won += wins_again (seed);

  g_assert_cmpuint (n_won, <, 170);
}

static void
test_it_opens_by_what_it_remembers (void)
{
  g_autoptr (RpsMind) mind = rps_mind_new (3);

  play_pattern (mind, "2", 8);
  rps_mind_new_match (mind);

  g_assert_cmpint (rps_mind_choose (mind, 0.7), ==, RPS_THROW_ROCK);
}

/* The cheat runs the same predictor, but does not know the round's random number. */
static void
test_it_falls_back_on_chance_when_it_is_outwitted (void)
{
  g_autoptr (RpsMind) mind = rps_mind_new (3);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int lead = 0;

  for (guint i = 0; i < 2000; i++)
    {
      RpsThrow cheat = rps_throw_step (rps_mind_choose (mind, g_rand_double (rand)), 1, 3);
      RpsThrow own = rps_mind_choose (mind, g_rand_double (rand));

      lead += rps_throw_score (own, cheat);
      rps_mind_observe (mind, own, cheat);
    }

  g_assert_cmpint (lead, >, -200);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mind-reader/its-reasons-can-be-recounted", test_its_reasons_can_be_recounted);
  g_test_add_func ("/mind-reader/it-speaks-of-people-only-when-it-went-by-them",
                   test_it_speaks_of_people_only_when_it_went_by_them);
  g_test_add_func ("/mind-reader/a-throw-that-luck-chose-is-not-put-down-to-people",
                   test_a_throw_that_luck_chose_is_not_put_down_to_people);
  g_test_add_func ("/mind-reader/it-speaks-of-a-persons-own-openings",
                   test_it_speaks_of_a_persons_own_openings);
  g_test_add_func ("/mind-reader/it-says-nothing-of-people-with-five-throws",
                   test_it_says_nothing_of_people_with_five_throws);
  g_test_add_func ("/mind-reader/what-it-learnt-of-a-person-is-not-put-down-to-people",
                   test_what_it_learnt_of_a_person_is_not_put_down_to_people);
  g_test_add_func ("/mind-reader/a-sequence-that-beat-it-does-not-always-win",
                   test_a_sequence_that_beat_it_does_not_always_win);
  g_test_add_func ("/mind-reader/it-opens-by-what-it-remembers",
                   test_it_opens_by_what_it_remembers);
  g_test_add_func ("/mind-reader/it-is-level-with-random", test_it_is_level_with_random);
  g_test_add_func ("/mind-reader/it-learns-a-long-pattern-of-three-or-five-throws",
                   test_it_learns_a_long_pattern_of_three_or_five_throws);
  g_test_add_func ("/mind-reader/it-notices-a-short-cycle-within-a-match",
                   test_it_notices_a_short_cycle_within_a_match);
  g_test_add_func ("/mind-reader/it-follows-a-change-of-cycle", test_it_follows_a_change_of_cycle);
  g_test_add_func ("/mind-reader/its-opening-favours-scissors-but-is-not-certain",
                   test_its_opening_favours_scissors_but_is_not_certain);
  g_test_add_func ("/mind-reader/it-falls-back-on-chance-when-it-is-outwitted",
                   test_it_falls_back_on_chance_when_it_is_outwitted);

  return g_test_run ();
}
