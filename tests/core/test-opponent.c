#include "script.h"

static RpsOpponent *
new_opponent (const char *id, guint32 seed)
{
  return rps_opponent_new (rps_opponent_kind_from_id (id), RPS_N_THROWS, seed);
}

static void
test_always_rock_plays_rock (void)
{
  g_autoptr (RpsOpponent) rock = new_opponent ("rock", 1);

  for (guint i = 0; i < 50; i++)
    {
      g_assert_cmpint (rps_opponent_choose (rock), ==, RPS_THROW_ROCK);
      rps_opponent_observe (rock, RPS_THROW_ROCK, RPS_THROW_PAPER);
    }
}

/* Counts pairs of consecutive throws, so that a fixed cycle with even shares would fail too. */
static void
test_random_is_uniform (void)
{
  const double expected = 10000;
  g_autoptr (RpsOpponent) random = new_opponent ("random", 7);
  guint counts[9] = { 0 };
  double chi_square = 0;

  for (guint i = 0; i < 9 * expected; i++)
    {
      guint pair = 0;

      for (guint j = 0; j < 2; j++)
        {
          RpsThrow throw = rps_opponent_choose (random);

          pair = pair * 3 + throw;
          rps_opponent_observe (random, throw, RPS_THROW_ROCK);
        }
      counts[pair]++;
    }

  for (guint i = 0; i < 9; i++)
    chi_square += (counts[i] - expected) * (counts[i] - expected) / expected;

  g_assert_cmpfloat (chi_square, <, 26.1); /* p = 0.001, at 8 degrees of freedom */
}

/* One opponent chooses every round, and the other only sometimes, as when a match is continued. */
static void
test_choices_follow_from_seed_and_rounds (void)
{
  for (guint k = 0; k < RPS_N_OPPONENT_KINDS; k++)
    {
      g_autoptr (RpsOpponent) asked = rps_opponent_new (rps_opponent_kind_at (k), RPS_N_THROWS, 5);
      g_autoptr (RpsOpponent) told = rps_opponent_new (rps_opponent_kind_at (k), RPS_N_THROWS, 5);
      g_autoptr (GRand) person = g_rand_new_with_seed (k);

      for (guint i = 0; i < 300; i++)
        {
          RpsThrow own = rps_opponent_choose (asked);
          RpsThrow other = g_rand_int_range (person, 0, RPS_N_THROWS);

          if (i % 7 == 6)
            g_assert_cmpint (rps_opponent_choose (told), ==, own);
          rps_opponent_observe (asked, own, other);
          rps_opponent_observe (told, own, other);
        }
    }
}

static void
test_every_opponent_plays_five_throws (void)
{
  for (guint32 seed = 0; seed < 3; seed++)
    for (guint k = 0; k < RPS_N_OPPONENT_KINDS; k++)
      {
        const char *id = rps_opponent_kind_get_id (rps_opponent_kind_at (k));
        g_autoptr (RpsOpponent) reader =
            rps_opponent_new (rps_opponent_kind_from_id ("mind-reader"), RPS_MAX_THROWS, ~seed);
        g_autoptr (RpsOpponent) rival =
            rps_opponent_new (rps_opponent_kind_at (k), RPS_MAX_THROWS, seed);
        int lead = duel (reader, rival, 200);

        if (g_str_equal (id, "random"))
          g_assert_cmpint (ABS (lead), <, 45);
        else if (!g_str_equal (id, "mind-reader") &&
                 !rps_opponent_kind_is_master (rps_opponent_kind_at (k)))
          g_assert_cmpint (lead, >, 100);
      }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/opponent/always-rock-plays-rock", test_always_rock_plays_rock);
  g_test_add_func ("/opponent/random-is-uniform", test_random_is_uniform);
  g_test_add_func ("/opponent/choices-follow-from-seed-and-rounds",
                   test_choices_follow_from_seed_and_rounds);
  g_test_add_func ("/opponent/every-opponent-plays-five-throws",
                   test_every_opponent_plays_five_throws);

  return g_test_run ();
}
