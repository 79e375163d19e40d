#include "core/mind/mind.h"
#include "core/opponents/opponent.h"
#include "script.h"

static RpsOpponent *
new_opponent (const char *id, guint32 seed)
{
  return rps_opponent_new (rps_opponent_kind_from_id (id), RPS_N_THROWS, seed);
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
test_its_opening_is_far_from_certain (void)
{
  g_autoptr (RpsMind) mind = rps_mind_new (3);
  guint n_chosen[3] = { 0 };

  for (guint i = 0; i < 100; i++)
    n_chosen[rps_mind_choose (mind, i / 100.0)]++;

  for (RpsThrow t = 0; t < 3; t++)
    g_assert_cmpuint (n_chosen[t], <, 75);
}

/* What followed the latest of the longest earlier runs that match the end of @throws. */
static RpsThrow
find_precedent (const RpsThrow *throws, guint n_rounds)
{
  guint longest = 0, found = 0;

  for (guint end = 1; end < n_rounds; end++)
    {
      guint run = 0;

      while (run < end && throws[end - 1 - run] == throws[n_rounds - 1 - run])
        run++;
      if (run >= longest)
        {
          longest = run;
          found = end;
        }
    }

  return throws[found];
}

static void
test_it_outwits_a_rival_who_looks_for_precedents (void)
{
  for (guint n_throws = 3; n_throws <= 5; n_throws += 2)
    {
      g_autoptr (RpsMind) mind = rps_mind_new (n_throws);
      g_autoptr (GRand) rand = g_rand_new_with_seed (1);
      RpsThrow own[500] = { 0 };
      int lead = 0;

      for (guint i = 0; i < G_N_ELEMENTS (own); i++)
        {
          RpsThrow other = rps_throw_step (find_precedent (own, i), 1, n_throws);

          own[i] = rps_mind_choose (mind, g_rand_double (rand));
          lead += rps_throw_score (own[i], other);
          rps_mind_observe (mind, own[i], other);
        }

      g_assert_cmpint (lead, >, 400);
    }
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
  g_test_add_func ("/mind-reader/its-opening-is-far-from-certain",
                   test_its_opening_is_far_from_certain);
  g_test_add_func ("/mind-reader/it-outwits-a-rival-who-looks-for-precedents",
                   test_it_outwits_a_rival_who_looks_for_precedents);
  g_test_add_func ("/mind-reader/it-falls-back-on-chance-when-it-is-outwitted",
                   test_it_falls_back_on_chance_when_it_is_outwitted);

  return g_test_run ();
}
