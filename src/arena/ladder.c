/* Orders the habits by how well a simulated newcomer does against each.
 *
 * The newcomer does not know the nine habits. They have a few theories, each of the form "when a
 * condition is as it is now, the opponent takes the same step from some throw as it did the last
 * time". They remember only the last few rounds, and answer the theory that was right most often in
 * those.
 */

#include "arena/commands.h"
#include "arena/sample.h"

#define N RPS_N_THROWS
#define MEMORY 6
#define N_ROUNDS 20
#define N_GAMES 5000

typedef enum
{
  FROM_ROCK,
  FROM_ITS_LAST,
  FROM_MY_LAST,
  FROM_ITS_LAST_BUT_ONE,
} Origin;

typedef enum
{
  IN_ANY_CASE,
  BY_OUTCOME,
  BY_REPEAT, /* whether it has just repeated itself */
} Condition;

typedef struct
{
  Origin origin;
  Condition condition;
} Theory;

/* The simplest first, which is also who wins a tie. */
static const Theory theories[] = {
  { FROM_ROCK, IN_ANY_CASE },    { FROM_ITS_LAST, IN_ANY_CASE },
  { FROM_MY_LAST, IN_ANY_CASE }, { FROM_ITS_LAST_BUT_ONE, IN_ANY_CASE },
  { FROM_ITS_LAST, BY_OUTCOME }, { FROM_ITS_LAST, BY_REPEAT },
};

#define NO_IDEA (-1)

/* In @rounds the newcomer is the first player. Each of these is about the round at @index, and
 * looks only at those before it. */
static int
get_origin (const RpsRound *rounds, int index, Origin origin)
{
  int back = origin == FROM_ITS_LAST_BUT_ONE ? 2 : 1;

  if (origin == FROM_ROCK)
    return RPS_THROW_ROCK;
  if (index < back)
    return NO_IDEA;

  return (int) rounds[index - back]
      .throws[origin == FROM_MY_LAST ? RPS_SIDE_FIRST : RPS_SIDE_SECOND];
}

static guint
get_condition (const RpsRound *rounds, int index, Condition condition)
{
  if (condition == BY_OUTCOME && index >= 1)
    return rps_round_get_winner (rounds[index - 1]);

  return condition == BY_REPEAT && index >= 2 &&
         rounds[index - 1].throws[RPS_SIDE_SECOND] == rounds[index - 2].throws[RPS_SIDE_SECOND];
}

static int
predict (const RpsRound *rounds, int index, Theory theory)
{
  for (int past = index - 1; past >= MAX (0, index - MEMORY); past--)
    {
      int origin = get_origin (rounds, past, theory.origin);

      if (origin != NO_IDEA && get_condition (rounds, past, theory.condition) ==
                                   get_condition (rounds, index, theory.condition))
        return (get_origin (rounds, index, theory.origin) +
                (int) rounds[past].throws[RPS_SIDE_SECOND] + N - origin) %
               N;
    }

  return NO_IDEA;
}

static RpsThrow
choose (const RpsRound *rounds, int index, GRand *rand)
{
  int expected = NO_IDEA;
  guint most_hits = 0;

  for (guint i = 0; i < G_N_ELEMENTS (theories); i++)
    {
      int prediction = predict (rounds, index, theories[i]);
      guint hits = 0;

      for (int past = MAX (0, index - MEMORY); past < index; past++)
        hits += predict (rounds, past, theories[i]) == (int) rounds[past].throws[RPS_SIDE_SECOND];

      if (prediction != NO_IDEA && hits > most_hits)
        {
          expected = prediction;
          most_hits = hits;
        }
    }

  return expected != NO_IDEA ? rps_throw_step (expected, 1, N)
                             : (RpsThrow) g_rand_int_range (rand, 0, N);
}

/* @habit, unless it is NULL, replaces the opponent's own. */
static void
measure (const char *title, const RpsOpponentKind *kind, const RpsHabit *habit, GRand *rand)
{
  RpsSample shares = { 0 };

  while (shares.n < N_GAMES)
    {
      g_autoptr (RpsOpponent) opponent = rps_opponent_new (kind, N, g_rand_int (rand));
      RpsRound rounds[N_ROUNDS];
      guint n_wins = 0;

      if (habit != NULL)
        rps_creature_from_opponent (opponent)->habit = *habit;

      for (int i = 0; i < N_ROUNDS; i++)
        {
          rounds[i] = (RpsRound){ { choose (rounds, i, rand), rps_opponent_choose (opponent) } };
          rps_opponent_observe (opponent, rounds[i].throws[RPS_SIDE_SECOND],
                                rounds[i].throws[RPS_SIDE_FIRST]);
          n_wins += rps_round_get_winner (rounds[i]) == RPS_SIDE_FIRST;
        }
      rps_sample_add (&shares, 100.0 * n_wins / N_ROUNDS);
    }

  rps_sample_print (&shares, title);
}

gboolean
rps_arena_ladder (const RpsArguments *arguments, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (arguments->seed);

  g_print ("Percent of the first %d rounds that a learner wins (games %d, seed %u)\n", N_ROUNDS,
           N_GAMES, arguments->seed);

  g_print ("\nWith one slip in ten\n");
  for (RpsHabit habit = 0; habit < RPS_N_HABITS; habit++)
    measure (rps_habit_get_id (habit), rps_opponent_kind_from_id ("habit"), &habit, rand);

  g_print ("\nAs they are\n");
  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    if (!rps_opponent_kind_learns (rps_opponent_kind_at (i)))
      measure (rps_opponent_kind_get_id (rps_opponent_kind_at (i)), rps_opponent_kind_at (i), NULL,
               rand);

  return TRUE;
}
