#include "core/opponents/creature.h"

#include "core/opponents/kind.h"

typedef struct
{
  RpsCreature creature;
  double habit_chance;
} State;

static gpointer
start (const RpsOpponentSetup *setup)
{
  const RpsOpponentKind *kind = setup->kind;
  RpsHabit habit =
      kind->draws_habit ? (RpsHabit) g_rand_int_range (setup->rand, 0, RPS_N_HABITS) : kind->habit;

  return g_memdup2 (&(State){ { habit }, kind->habit_chance }, sizeof (State));
}

static RpsThrow
choose (gconstpointer state, guint n_throws, double luck)
{
  const RpsCreature *creature = &((const State *) state)->creature;
  double chance = ((const State *) state)->habit_chance;
  int slip = luck < chance ? 0 : 1 + (int) ((luck - chance) / (1 - chance) * (n_throws - 1));

  if (creature->n_rounds == 0)
    return (RpsThrow) (luck * n_throws);

  return rps_throw_step (rps_creature_prescribe (creature, n_throws), slip, n_throws);
}

static void
observe (gpointer state, guint n_throws, RpsThrow own, RpsThrow other)
{
  rps_creature_observe (&((State *) state)->creature, own, other);
}

const RpsStrategy rps_strategy_creature = {
  .start = start,
  .free = g_free,
  .choose = choose,
  .observe = observe,
};

RpsCreature *
rps_creature_from_opponent (const RpsOpponent *opponent)
{
  State *state = rps_opponent_get_state (opponent, &rps_strategy_creature);

  return state != NULL ? &state->creature : NULL;
}
