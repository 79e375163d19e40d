#include "core/opponents/creature.h"

#include "core/opponents/kind.h"

#define HABIT_CHANCE 0.9

static gpointer
start (guint n_throws, GRand *rand)
{
  RpsCreature *creature = g_new0 (RpsCreature, 1);

  creature->habit = g_rand_int_range (rand, 0, RPS_N_HABITS);

  return creature;
}

static RpsThrow
choose (gconstpointer state, guint n_throws, double luck)
{
  const RpsCreature *creature = state;
  int slip = luck < HABIT_CHANCE
                 ? 0
                 : 1 + (int) ((luck - HABIT_CHANCE) / (1 - HABIT_CHANCE) * (n_throws - 1));

  if (creature->n_rounds == 0)
    return (RpsThrow) (luck * n_throws);

  return rps_throw_step (rps_creature_prescribe (creature, n_throws), slip, n_throws);
}

static void
observe (gpointer state, guint n_throws, RpsThrow own, RpsThrow other)
{
  rps_creature_observe (state, own, other, n_throws);
}

const RpsOpponentKind rps_opponent_habit = {
  .id = "habit",
  .start = start,
  .free = g_free,
  .choose = choose,
  .observe = observe,
};

RpsCreature *
rps_creature_from_opponent (const RpsOpponent *opponent)
{
  return rps_opponent_get_state (opponent, &rps_opponent_habit);
}
