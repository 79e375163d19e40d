#include "core/tell.h"

/* A person who throws at random, except for making @move @share of the time after @outcome. */
typedef struct
{
  RpsSide outcome;
  int steps;
  double share;
} Habit;

static void
simulate (RpsTellCounts *counts, GRand *rand, Habit habit, guint n_rounds)
{
  guint n = counts->n_throws;
  RpsRound before;

  for (guint i = 0; i < n_rounds; i++)
    {
      gboolean opens = i % 20 == 0;
      RpsRound round = { { g_rand_int_range (rand, 0, n), g_rand_int_range (rand, 0, n) } };

      if (!opens && habit.share > 0 && rps_round_get_winner (before) == habit.outcome)
        {
          int slip = g_rand_double (rand) < habit.share ? 0 : g_rand_int_range (rand, 1, n);

          round.throws[RPS_SIDE_FIRST] =
              rps_throw_step (before.throws[RPS_SIDE_FIRST], habit.steps + slip, n);
        }

      rps_tell_counts_add (counts, opens ? NULL : &before, round);
      before = round;
    }
}

static void
test_random_players_seldom_have_a_tell_at_any_length (void)
{
  static const guint lengths[] = { 20, 100, 300, 1000, 5000 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint n_throws = 3; n_throws <= 5; n_throws += 2)
    for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
      {
        guint n_found = 0;

        for (guint person = 0; person < 1000; person++)
          {
            RpsTellCounts counts = { n_throws };
            RpsTell tells[RPS_MAX_TELLS];

            simulate (&counts, rand, (Habit){ 0 }, lengths[i]);
            n_found += rps_tell_counts_find (&counts, tells) > 0;
          }

        g_test_message ("%u throws, %u rounds: %u of 1000", n_throws, lengths[i], n_found);
        g_assert_cmpuint (n_found, <=, 50);
      }
}

static void
test_a_planted_habit_is_found_in_300_rounds (void)
{
  static const struct
  {
    Habit habit;
    RpsCue cue;
    RpsMove move;
  } cases[] = {
    { { RPS_SIDE_FIRST, 0, 0.6 }, RPS_CUE_WON, RPS_MOVE_REPEAT },
    { { RPS_SIDE_SECOND, -1, 0.6 }, RPS_CUE_LOST, RPS_MOVE_BEAT_RIVAL },
    { { RPS_SIDE_NEITHER, -1, 0.6 }, RPS_CUE_TIED, RPS_MOVE_LOSE_TO_RIVAL },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      guint n_found = 0;

      for (guint person = 0; person < 1000; person++)
        {
          RpsTellCounts counts = { 3 };
          RpsTell tells[RPS_MAX_TELLS];

          simulate (&counts, rand, cases[i].habit, 300);
          for (guint j = rps_tell_counts_find (&counts, tells); j-- > 0;)
            n_found += tells[j].cue == cases[i].cue && tells[j].answer == cases[i].move;
        }

      g_test_message ("Found in %u of 1000", n_found);
      g_assert_cmpuint (n_found, >=, 900);
    }
}

static void
test_a_favourite_throw_is_told_once (void)
{
  const RpsRound round = { { RPS_THROW_ROCK, RPS_THROW_PAPER } };
  RpsTellCounts counts = { 3 };
  RpsTell tells[RPS_MAX_TELLS];

  for (guint i = 0; i < 30; i++)
    rps_tell_counts_add (&counts, i > 0 ? &round : NULL, round);

  g_assert_cmpuint (rps_tell_counts_find (&counts, tells), ==, 2);
  g_assert_cmpint (tells[0].cue, ==, RPS_CUE_ALWAYS);
  g_assert_cmpuint (tells[0].times, ==, 30);
  g_assert_cmpint (tells[1].cue, ==, RPS_CUE_LOST);
  g_assert_cmpuint (tells[1].out_of, ==, 29);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tell/random-players-seldom-have-a-tell-at-any-length",
                   test_random_players_seldom_have_a_tell_at_any_length);
  g_test_add_func ("/tell/a-planted-habit-is-found-in-300-rounds",
                   test_a_planted_habit_is_found_in_300_rounds);
  g_test_add_func ("/tell/a-favourite-throw-is-told-once", test_a_favourite_throw_is_told_once);

  return g_test_run ();
}
