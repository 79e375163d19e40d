#include "core/opponents/opponent.h"

#include "core/mind/mind.h"

/* From the throw that is expected, this step beats every answer to it. */
#define TRICK (-1)

/* A way of choosing throws, which several kinds may share. */
typedef enum
{
  STRATEGY_ROCK,
  STRATEGY_RANDOM,
  STRATEGY_CREATURE, /* keeps to a habit, but for a slip now and then */
  STRATEGY_MIND_READER,
  STRATEGY_PUZZLE,

  /* The masters, who never slip. */
  STRATEGY_CHAMELEON, /* has any habit, and takes another when it is caught */
  STRATEGY_BLUFFER,   /* names a throw, and lies if it was believed last time */
  STRATEGY_HUSTLER,   /* climbs or slides, but while it is well behind beats the answer to that */
} Strategy;

struct _RpsOpponentKind
{
  const char *id;
  Strategy strategy;

  /* For a creature: how often it keeps to its habit, and which that is unless it varies. */
  double habit_chance;
  RpsHabit habit;
  gboolean varies_habit;
};

struct _RpsOpponent
{
  const RpsOpponentKind *kind;
  guint n_throws;

  /* Each round takes one random number, so its luck follows from the seed and its index. */
  GRand *rand;
  double luck; /* from 0 up to but not including 1 */

  RpsCreature creature; /* has the last rounds for every strategy */
  RpsPuzzle puzzle;

  /* What the masters go by. */
  guint n_catches; /* the other's wins in a row against this habit */
  gboolean was_believed;
  int others_lead;

  /* Mind Reader's alone. The mind picks the throw, and a leak gives a reason for it. */
  RpsMind *mind;
  RpsLeakFinder *leaks;
  gboolean has_guessed; /* in the last round */
};

/* The nine are in the order that `roshambo-arena ladder` gives their habits. */
static const RpsOpponentKind kinds[] = {
  { "rock", STRATEGY_ROCK },
  { "random", STRATEGY_RANDOM },
  { "climber", STRATEGY_CREATURE, 0.98, RPS_HABIT_CLIMBER },
  { "slider", STRATEGY_CREATURE, 0.96, RPS_HABIT_SLIDER },
  { "doormat", STRATEGY_CREATURE, 0.94, RPS_HABIT_DOORMAT },
  { "copycat", STRATEGY_CREATURE, 0.92, RPS_HABIT_COPYCAT },
  { "avenger", STRATEGY_CREATURE, 0.90, RPS_HABIT_AVENGER },
  { "seesaw", STRATEGY_CREATURE, 0.88, RPS_HABIT_SEESAW },
  { "echo", STRATEGY_CREATURE, 0.86, RPS_HABIT_ECHO },
  { "lucky", STRATEGY_CREATURE, 0.84, RPS_HABIT_LUCKY },
  { "stubborn", STRATEGY_CREATURE, 0.82, RPS_HABIT_STUBBORN },
  { "habit", STRATEGY_CREATURE, 0.90, .varies_habit = TRUE },
  { "mind-reader", STRATEGY_MIND_READER },
  { "chameleon", STRATEGY_CHAMELEON },
  { "bluffer", STRATEGY_BLUFFER },
  { "hustler", STRATEGY_HUSTLER },
};

G_STATIC_ASSERT (G_N_ELEMENTS (kinds) == RPS_N_OPPONENT_KINDS);

static const RpsOpponentKind puzzle = { "puzzle", STRATEGY_PUZZLE };

const RpsOpponentKind *
rps_opponent_kind_at (guint index)
{
  g_return_val_if_fail (index < G_N_ELEMENTS (kinds), NULL);

  return &kinds[index];
}

guint
rps_opponent_kind_get_index (const RpsOpponentKind *kind)
{
  g_return_val_if_fail (kind != NULL && kind != &puzzle, 0);

  return kind - kinds;
}

const RpsOpponentKind *
rps_opponent_kind_for_puzzles (void)
{
  return &puzzle;
}

const RpsOpponentKind *
rps_opponent_kind_from_id (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      if (g_strcmp0 (id, kinds[i].id) == 0)
        return &kinds[i];
    }

  return NULL;
}

const RpsOpponentKind *
rps_opponent_kind_from_habit (RpsHabit habit)
{
  return rps_opponent_kind_from_id (rps_habit_get_id (habit));
}

const char *
rps_opponent_kind_get_id (const RpsOpponentKind *kind)
{
  return kind->id;
}

char *
rps_opponent_kind_list_ids (void)
{
  GString *list = g_string_new (kinds[0].id);

  for (guint i = 1; i < G_N_ELEMENTS (kinds); i++)
    g_string_append_printf (list, ", %s", kinds[i].id);

  return g_string_free (list, FALSE);
}

gboolean
rps_opponent_kind_learns (const RpsOpponentKind *kind)
{
  return kind != NULL && kind->strategy == STRATEGY_MIND_READER;
}

gboolean
rps_opponent_kind_shows_habits (const RpsOpponentKind *kind)
{
  return kind == NULL || kind->strategy == STRATEGY_RANDOM || rps_opponent_kind_learns (kind);
}

gboolean
rps_opponent_kind_is_beatable (const RpsOpponentKind *kind)
{
  return kind->strategy != STRATEGY_RANDOM;
}

gboolean
rps_opponent_kind_varies_habit (const RpsOpponentKind *kind)
{
  return kind->varies_habit;
}

gboolean
rps_opponent_kind_is_master (const RpsOpponentKind *kind)
{
  return kind->strategy >= STRATEGY_CHAMELEON;
}

gboolean
rps_opponent_kind_is_of_the_nine (const RpsOpponentKind *kind)
{
  return kind->strategy == STRATEGY_CREATURE && !kind->varies_habit;
}

static RpsHabit
draw_habit (const RpsOpponentKind *kind, GRand *rand)
{
  if (kind->strategy == STRATEGY_HUSTLER)
    return g_rand_boolean (rand) ? RPS_HABIT_CLIMBER : RPS_HABIT_SLIDER;
  if (kind->varies_habit || kind->strategy == STRATEGY_CHAMELEON)
    return g_rand_int_range (rand, 0, RPS_N_HABITS);

  return kind->habit;
}

RpsOpponent *
rps_opponent_new (const RpsOpponentKind *kind, guint n_throws, guint32 seed)
{
  RpsOpponent *self;

  g_return_val_if_fail (kind != NULL, NULL);
  g_return_val_if_fail (rps_throw_count_is_valid (n_throws), NULL);

  self = g_new0 (RpsOpponent, 1);
  self->kind = kind;
  self->n_throws = n_throws;
  self->rand = g_rand_new_with_seed (seed);
  self->creature.habit = draw_habit (kind, self->rand);
  self->luck = g_rand_double (self->rand);

  if (kind->strategy == STRATEGY_PUZZLE)
    self->puzzle = rps_puzzle_for_day (seed);
  if (kind->strategy == STRATEGY_MIND_READER)
    {
      self->mind = rps_mind_new (n_throws);
      self->leaks = g_new0 (RpsLeakFinder, 1);
      self->leaks->n_throws = n_throws;
    }

  return self;
}

void
rps_opponent_free (RpsOpponent *self)
{
  g_clear_pointer (&self->mind, rps_mind_free);
  g_free (self->leaks);
  g_rand_free (self->rand);
  g_free (self);
}

static RpsThrow
throw_by_chance (const RpsOpponent *self)
{
  return (RpsThrow) (self->luck * self->n_throws);
}

static RpsThrow
follow_habit (const RpsOpponent *self, int steps_off)
{
  if (self->creature.n_rounds == 0)
    return throw_by_chance (self);

  return rps_throw_step (rps_creature_prescribe (&self->creature, self->n_throws), steps_off,
                         self->n_throws);
}

static int
get_slip (const RpsOpponent *self)
{
  double chance = self->kind->habit_chance;

  return self->luck < chance
             ? 0
             : 1 + (int) ((self->luck - chance) / (1 - chance) * (self->n_throws - 1));
}

RpsThrow
rps_opponent_choose (const RpsOpponent *self)
{
  const RpsCreature *past = &self->creature;

  switch (self->kind->strategy)
    {
    case STRATEGY_ROCK:
      return RPS_THROW_ROCK;
    case STRATEGY_CREATURE:
      return follow_habit (self, get_slip (self));

    case STRATEGY_CHAMELEON:
      return follow_habit (self, 0);

    case STRATEGY_BLUFFER:
      return rps_throw_step (throw_by_chance (self), self->was_believed ? TRICK : 0,
                             self->n_throws);

    case STRATEGY_HUSTLER:
      return follow_habit (self, self->others_lead >= RPS_HUSTLER_LEAD ? TRICK : 0);
    case STRATEGY_MIND_READER:
      return rps_mind_choose (self->mind, self->luck);
    case STRATEGY_PUZZLE:
      return rps_puzzle_prescribe (&self->puzzle, past->n_rounds,
                                   (RpsRound){ { past->other, past->own } });
    case STRATEGY_RANDOM:
    default:
      return throw_by_chance (self);
    }
}

RpsSign
rps_opponent_get_sign (const RpsOpponent *self)
{
  if (self->kind->strategy == STRATEGY_CHAMELEON)
    return (RpsSign){ TRUE, self->creature.habit };
  if (self->kind->strategy == STRATEGY_BLUFFER)
    return (RpsSign){ .has_claim = TRUE, throw_by_chance (self) };

  return (RpsSign){ 0 };
}

static void
learn (RpsOpponent *self, RpsThrow own, RpsThrow other)
{
  self->has_guessed = rps_mind_is_guessing (self->mind);
  rps_mind_observe (self->mind, own, other);
  rps_leak_finder_add (self->leaks, (RpsRound){ { other, own } });
}

void
rps_opponent_observe (RpsOpponent *self, RpsThrow own, RpsThrow other)
{
  g_return_if_fail (own < self->n_throws && other < self->n_throws);

  rps_creature_observe (&self->creature, own, other);
  if (self->mind != NULL)
    learn (self, own, other);
  self->was_believed = rps_throw_beats (other, throw_by_chance (self));
  self->others_lead += rps_throw_score (other, own);
  self->n_catches = rps_throw_beats (other, own) ? self->n_catches + 1 : 0;
  self->luck = g_rand_double (self->rand);

  if (self->kind->strategy == STRATEGY_CHAMELEON && self->n_catches == RPS_CHAMELEON_CATCHES)
    {
      self->n_catches = 0;
      self->creature.habit =
          (self->creature.habit + 1 + (guint) (self->luck * (RPS_N_HABITS - 1))) % RPS_N_HABITS;
    }
}

void
rps_opponent_recall (RpsOpponent *self, const RpsRound *rounds, guint n_rounds)
{
  if (self->mind == NULL)
    return;

  for (guint i = 0; i < n_rounds; i++)
    learn (self, rounds[i].throws[RPS_SIDE_SECOND], rounds[i].throws[RPS_SIDE_FIRST]);
  rps_mind_reader_new_match (self);
}

void
rps_mind_reader_new_match (RpsOpponent *self)
{
  rps_mind_new_match (self->mind);
  rps_leak_finder_new_match (self->leaks);
}

RpsCreature *
rps_creature_from_opponent (RpsOpponent *self)
{
  return self->kind->strategy == STRATEGY_CREATURE ? &self->creature : NULL;
}

const RpsPuzzle *
rps_puzzle_from_opponent (const RpsOpponent *self)
{
  return self->kind->strategy == STRATEGY_PUZZLE ? &self->puzzle : NULL;
}

guint
rps_mind_reader_find_leaks (const RpsOpponent *self, RpsLeak leaks[RPS_MAX_LEAKS])
{
  return rps_leak_finder_find (self->leaks, leaks);
}

RpsLeak
rps_mind_reader_explain (const RpsOpponent *self)
{
  return self->mind != NULL && !self->has_guessed ? rps_leak_finder_explain (self->leaks)
                                                  : (RpsLeak){ 0 };
}
