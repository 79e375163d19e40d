/* Simulated people play the masters, in a Tug of War to 5. They see what a real one sees: the
 * rounds, and the sign. */

#include "core/opponents/ladder.h"
#include "script.h"

#define N_MATCHES 2000
#define MOST_ROUNDS 60 /* by then, three stars are out of reach */

typedef struct
{
  const RpsMatch *match;
  guint n_throws;
  RpsCreature past; /* as the master has seen it */
  RpsSign sign;
  RpsSign last_sign;
  GRand *rand;
  int steps[RPS_SIDE_NEITHER + 1]; /* a mindless way's, by the last round's winner */
} Seen;

typedef RpsThrow (*Way) (const Seen *seen);

static const char *const masters[] = { "chameleon", "bluffer", "hustler" };

static RpsThrow
throw_at_random (const Seen *seen)
{
  return g_rand_int_range (seen->rand, 0, (int) seen->n_throws);
}

static RpsThrow
answer_habit (const Seen *seen, RpsHabit habit)
{
  RpsCreature creature = seen->past;

  creature.habit = habit;

  return rps_throw_step (rps_creature_prescribe (&creature, seen->n_throws), 1, seen->n_throws);
}

static RpsThrow
know_chameleon (const Seen *seen)
{
  g_assert_true (seen->sign.has_disguise);

  return seen->past.n_rounds > 0 ? answer_habit (seen, seen->sign.disguise)
                                 : throw_at_random (seen);
}

/* It lies after being believed, and a lie loses to the throw that it names. */
static RpsThrow
know_bluffer (const Seen *seen)
{
  gboolean lies =
      seen->past.n_rounds > 0 && rps_throw_beats (seen->past.other, seen->last_sign.claim);

  g_assert_true (seen->sign.has_claim);

  return rps_throw_step (seen->sign.claim, lies ? 0 : 1, seen->n_throws);
}

/* Its first two throws tell which bait it has. */
static RpsThrow
take_bait (const Seen *seen)
{
  if (seen->past.n_rounds < 2)
    return throw_at_random (seen);

  return answer_habit (
      seen, rps_throw_beats (rps_match_get_round (seen->match, 1).throws[RPS_SIDE_SECOND],
                             rps_match_get_round (seen->match, 0).throws[RPS_SIDE_SECOND])
                ? RPS_HABIT_CLIMBER
                : RPS_HABIT_SLIDER);
}

static RpsThrow
know_hustler (const Seen *seen)
{
  gboolean bites = rps_tally_get_lead (rps_match_get_tally (seen->match)) >= 3;

  return rps_throw_step (take_bait (seen), bites ? -1 : 0, seen->n_throws);
}

static RpsThrow
believe (const Seen *seen)
{
  return rps_throw_step (seen->sign.claim, 1, seen->n_throws);
}

static RpsThrow
doubt (const Seen *seen)
{
  return seen->sign.claim;
}

static RpsThrow
step_mindlessly (const Seen *seen)
{
  if (seen->past.n_rounds == 0)
    return throw_at_random (seen);

  return rps_throw_step (
      seen->past.other,
      seen->steps[rps_round_get_winner ((RpsRound){ { seen->past.other, seen->past.own } })],
      seen->n_throws);
}

static guint
play_for_stars (const char *master, Way way, Seen seen)
{
  RpsSetup setup = setup_for (RPS_MODE_TUG_OF_WAR, 5, master);
  g_autoptr (RpsOpponent) opponent = rps_opponent_new (setup.players[RPS_SIDE_SECOND].opponent,
                                                       seen.n_throws, g_rand_int (seen.rand));
  g_autoptr (RpsMatch) match = NULL;

  setup.n_throws = seen.n_throws;
  seen.match = match = rps_match_new (&setup);
  while (!rps_match_is_over (match) && seen.past.n_rounds < MOST_ROUNDS)
    {
      RpsRound round;

      seen.last_sign = seen.sign;
      seen.sign = rps_opponent_get_sign (opponent);
      round = (RpsRound){ { way (&seen), rps_opponent_choose (opponent) } };
      rps_match_play (match, round);
      rps_opponent_observe (opponent, round.throws[RPS_SIDE_SECOND], round.throws[RPS_SIDE_FIRST]);
      rps_creature_observe (&seen.past, round.throws[RPS_SIDE_SECOND],
                            round.throws[RPS_SIDE_FIRST]);
    }

  return rps_ladder_count_stars (match);
}

/* The share of matches that earn three stars. */
static double
measure (const char *master, Way way, Seen seen, guint n_matches)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_earned = 0;

  seen.rand = rand;
  for (guint i = 0; i < n_matches; i++)
    n_earned += play_for_stars (master, way, seen) == RPS_MAX_STARS;

  return (double) n_earned / n_matches;
}

static void
test_knowing_the_rule_earns_three_stars_and_luck_does_not (void)
{
  static const Way knowing[] = { know_chameleon, know_bluffer, know_hustler };

  for (guint n_throws = RPS_N_THROWS; n_throws <= RPS_MAX_THROWS; n_throws += 2)
    for (guint i = 0; i < G_N_ELEMENTS (masters); i++)
      {
        double by_skill =
            measure (masters[i], knowing[i], (Seen){ .n_throws = n_throws }, N_MATCHES);
        double by_luck =
            measure (masters[i], throw_at_random, (Seen){ .n_throws = n_throws }, 5 * N_MATCHES);

        g_test_message ("%s, %u throws: %.1f%% by its rule, %.1f%% at random", masters[i], n_throws,
                        100 * by_skill, 100 * by_luck);
        g_assert_cmpfloat (by_skill, >=, 0.8);
        g_assert_cmpfloat (by_luck, <, n_throws == RPS_N_THROWS ? 1.0 / 30 : 1.0 / 20);
      }
}

static void
test_half_of_a_rule_is_not_enough (void)
{
  const Seen seen = { .n_throws = RPS_N_THROWS };

  g_assert_cmpfloat (measure ("bluffer", believe, seen, N_MATCHES), ==, 0);
  g_assert_cmpfloat (measure ("bluffer", doubt, seen, N_MATCHES), ==, 0);
  g_assert_cmpfloat (measure ("hustler", take_bait, seen, N_MATCHES), ==, 0);
}

static void
test_no_mindless_way_does_well (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (masters); i++)
    {
      double best = 0;

      for (int way = 0; way < 27; way++)
        best = MAX (best, measure (masters[i], step_mindlessly,
                                   (Seen){ .n_throws = RPS_N_THROWS,
                                           .steps = { way % 3, way / 3 % 3, way / 9 } },
                                   N_MATCHES / 4));

      g_test_message ("%s: at best %.1f%%", masters[i], 100 * best);
      g_assert_cmpfloat (best, <, 0.1);
    }
}

static void
test_chameleon_changes_when_it_is_beaten_twice_running (void)
{
  g_autoptr (RpsOpponent) chameleon =
      rps_opponent_new (rps_opponent_kind_from_id ("chameleon"), RPS_N_THROWS, 7);
  g_autoptr (GString) changes = g_string_new (NULL);

  for (const char *outcome = "wtwlwwwwwlww"; *outcome != '\0'; outcome++)
    {
      RpsHabit before = rps_opponent_get_sign (chameleon).disguise;
      RpsThrow own = rps_opponent_choose (chameleon);

      rps_opponent_observe (
          chameleon, own,
          rps_throw_step (own, (*outcome == 'w') - (*outcome == 'l'), RPS_N_THROWS));
      g_string_append_c (changes, rps_opponent_get_sign (chameleon).disguise != before ? '!' : '.');
    }

  g_assert_cmpstr (changes->str, ==, ".....!.!...!");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/masters/knowing-the-rule-earns-three-stars-and-luck-does-not",
                   test_knowing_the_rule_earns_three_stars_and_luck_does_not);
  g_test_add_func ("/masters/half-of-a-rule-is-not-enough", test_half_of_a_rule_is_not_enough);
  g_test_add_func ("/masters/no-mindless-way-does-well", test_no_mindless_way_does_well);
  g_test_add_func ("/masters/chameleon-changes-when-it-is-beaten-twice-running",
                   test_chameleon_changes_when_it_is_beaten_twice_running);

  return g_test_run ();
}
