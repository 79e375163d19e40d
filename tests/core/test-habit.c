#include "core/opponents/opponent.h"
#include "script.h"

#define N RPS_N_THROWS

static RpsOpponent *
new_creature (RpsHabit habit, GRand *seeds)
{
  for (;;)
    {
      g_autoptr (RpsOpponent) opponent =
          rps_opponent_new (rps_opponent_kind_from_id ("habit"), N, g_rand_int (seeds));

      if (rps_creature_from_opponent (opponent)->habit == habit)
        return g_steal_pointer (&opponent);
    }
}

/* The creature opens with rock, and meets the same throws whatever its habit. */
static void
test_each_habit_prescribes_its_throws (void)
{
  static const char met[] = "SSPRPP";
  static const char *const expected[RPS_N_HABITS] = {
    [RPS_HABIT_CLIMBER] = "RPSRPS", [RPS_HABIT_SLIDER] = "RSPRSP",  [RPS_HABIT_ECHO] = "RRPPSS",
    [RPS_HABIT_SEESAW] = "RPRPRP",  [RPS_HABIT_COPYCAT] = "RSSPRP", [RPS_HABIT_AVENGER] = "RRRSPS",
    [RPS_HABIT_DOORMAT] = "RPPRSR", [RPS_HABIT_LUCKY] = "RRRPPS",   [RPS_HABIT_STUBBORN] = "RSPRSP",
  };

  for (RpsHabit habit = 0; habit < RPS_N_HABITS; habit++)
    {
      RpsCreature creature = { habit };

      for (guint i = 0; met[i] != '\0'; i++)
        {
          RpsThrow own = throw_from_letter (expected[habit][i]);

          if (i > 0)
            g_assert_cmpint (rps_creature_prescribe (&creature, N), ==, own);
          rps_creature_observe (&creature, own, throw_from_letter (met[i]));
        }
    }
}

static void
test_stubborn_repeats_after_a_loss (void)
{
  RpsCreature creature = { RPS_HABIT_STUBBORN };

  rps_creature_observe (&creature, RPS_THROW_ROCK, RPS_THROW_PAPER);
  g_assert_cmpint (rps_creature_prescribe (&creature, N), ==, RPS_THROW_ROCK);
}

static void
test_each_habit_loses_heavily_to_its_counter (void)
{
  g_autoptr (GRand) seeds = g_rand_new_with_seed (1);

  for (RpsHabit habit = 0; habit < RPS_N_HABITS; habit++)
    {
      g_autoptr (RpsOpponent) opponent = new_creature (habit, seeds);
      const RpsCreature *creature = rps_creature_from_opponent (opponent);
      guint n_wins = 0;

      rps_opponent_observe (opponent, RPS_THROW_ROCK, RPS_THROW_PAPER);
      for (guint i = 0; i < 5000; i++)
        {
          RpsThrow counter = rps_throw_step (rps_creature_prescribe (creature, N), 1, N);
          RpsThrow own = rps_opponent_choose (opponent);

          n_wins += rps_throw_beats (counter, own);
          rps_opponent_observe (opponent, own, counter);
        }

      g_assert_cmpfloat_with_epsilon (n_wins / 5000.0, 0.9, 0.015);
    }
}

/* Whether @habit is the one that fits best, after fifteen rounds of throwing at random. */
static gboolean
is_found (RpsHabit habit, GRand *rand)
{
  g_autoptr (RpsOpponent) opponent = new_creature (habit, rand);
  guint fits[RPS_N_HABITS] = { 0 };
  guint n_as_good = 0;

  for (guint i = 0; i < 15; i++)
    {
      RpsCreature guess = *rps_creature_from_opponent (opponent);
      RpsThrow own = rps_opponent_choose (opponent);

      for (guess.habit = 0; guess.habit < RPS_N_HABITS && i > 0; guess.habit++)
        fits[guess.habit] += rps_creature_prescribe (&guess, N) == own;
      rps_opponent_observe (opponent, own, g_rand_int_range (rand, 0, N));
    }

  for (RpsHabit each = 0; each < RPS_N_HABITS; each++)
    n_as_good += fits[each] >= fits[habit];

  return n_as_good == 1;
}

static void
test_fifteen_rounds_tell_the_habits_apart (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (RpsHabit habit = 0; habit < RPS_N_HABITS; habit++)
    {
      guint n_found = 0;

      for (guint i = 0; i < 200; i++)
        n_found += is_found (habit, rand);
      g_assert_cmpuint (n_found, >=, 180);
    }
}

static void
test_mind_reader_beats_every_habit (void)
{
  g_autoptr (GRand) seeds = g_rand_new_with_seed (3);

  for (RpsHabit habit = 0; habit < RPS_N_HABITS; habit++)
    {
      g_autoptr (RpsOpponent) creature = new_creature (habit, seeds);
      g_autoptr (RpsOpponent) reader =
          rps_opponent_new (rps_opponent_kind_from_id ("mind-reader"), N, habit);

      g_assert_cmpint (duel (reader, creature, 300), >, 180);
    }
}

/* The throws were printed by Roshambo 1.0. */
static void
test_a_seed_gives_the_throws_that_it_gave_in_the_release (void)
{
  static const struct
  {
    guint n_throws;
    guint32 seed;
    const char *throws;
  } matches[] = {
    { 3, 1000, "RRPSRRRPSRPPSRRRRSRPRPPSRPSRPPRPSRPSRPPS" },
    { 3, 2000, "PRSPRSPRSPRSPRSPRSPRSPRSPRSPRSPRSRSPRSPP" },
    { 3, 3000, "PRRPRSSRPRRRPRSRRPRRRPRRPPPRRRPRPSRPRRRP" },
    { 5, 1000, "RLRPPPPSSSKLRPSKPKLLLLRPSKLRPSLRPSKKLRPS" },
    { 5, 2000, "SPRLKSPRLKSPRLKSPRLKSPRLKSPRLKSPRKSPRLKL" },
    { 5, 3000, "SRRPKRKSPPSKRKPSRRPKRKSSRKKRKPRRKPKRKSPP" },
  };

  for (guint m = 0; m < G_N_ELEMENTS (matches); m++)
    {
      g_autoptr (RpsOpponent) opponent = rps_opponent_new (rps_opponent_kind_from_id ("habit"),
                                                           matches[m].n_throws, matches[m].seed);

      for (guint i = 0; matches[m].throws[i] != '\0'; i++)
        {
          g_assert_cmpint (rps_opponent_choose (opponent), ==,
                           throw_from_letter (matches[m].throws[i]));
          rps_opponent_observe (opponent, rps_opponent_choose (opponent),
                                i * i / 3 % matches[m].n_throws);
        }
    }
}

static void
test_each_character_has_its_habit_and_slips_more_than_the_last (void)
{
  static const char *const ids[] = { "climber", "slider", "doormat", "copycat", "avenger",
                                     "seesaw",  "echo",   "lucky",   "stubborn" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (RpsOpponent) opponent =
          rps_opponent_new (rps_opponent_kind_from_id (ids[i]), N, i);
      const RpsCreature *creature = rps_creature_from_opponent (opponent);
      guint n_slips = 0;

      g_assert_cmpstr (rps_habit_get_id (creature->habit), ==, ids[i]);

      for (guint round = 0; round < 20000; round++)
        {
          n_slips +=
              round > 0 && rps_opponent_choose (opponent) != rps_creature_prescribe (creature, N);
          rps_opponent_observe (opponent, rps_opponent_choose (opponent),
                                g_rand_int_range (rand, 0, N));
        }
      g_assert_cmpfloat_with_epsilon (n_slips / 20000.0, 0.02 * (i + 1), 0.009);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/habit/each-habit-prescribes-its-throws",
                   test_each_habit_prescribes_its_throws);
  g_test_add_func ("/habit/stubborn-repeats-after-a-loss", test_stubborn_repeats_after_a_loss);
  g_test_add_func ("/habit/each-habit-loses-heavily-to-its-counter",
                   test_each_habit_loses_heavily_to_its_counter);
  g_test_add_func ("/habit/fifteen-rounds-tell-the-habits-apart",
                   test_fifteen_rounds_tell_the_habits_apart);
  g_test_add_func ("/habit/mind-reader-beats-every-habit", test_mind_reader_beats_every_habit);
  g_test_add_func ("/habit/a-seed-gives-the-throws-that-it-gave-in-the-release",
                   test_a_seed_gives_the_throws_that_it_gave_in_the_release);
  g_test_add_func ("/habit/each-character-has-its-habit-and-slips-more-than-the-last",
                   test_each_character_has_its_habit_and_slips_more_than_the_last);

  return g_test_run ();
}
