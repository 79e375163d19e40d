#include "core/opponents/puzzler.h"

#include "core/opponents/kind.h"

typedef struct
{
  RpsPuzzle puzzle;
  guint n_rounds;
  RpsRound last;
} Puzzler;

static gpointer
start (const RpsOpponentSetup *setup)
{
  return g_memdup2 (&(Puzzler){ rps_puzzle_for_day (setup->seed) }, sizeof (Puzzler));
}

static RpsThrow
choose (gconstpointer state, guint n_throws, double luck)
{
  const Puzzler *self = state;

  return rps_puzzle_prescribe (&self->puzzle, self->n_rounds, self->last);
}

static void
observe (gpointer state, guint n_throws, RpsThrow own, RpsThrow other)
{
  Puzzler *self = state;

  self->n_rounds++;
  self->last = (RpsRound){ { other, own } };
}

const RpsStrategy rps_strategy_puzzle = {
  .start = start,
  .free = g_free,
  .choose = choose,
  .observe = observe,
};

const RpsPuzzle *
rps_puzzle_from_opponent (const RpsOpponent *opponent)
{
  const Puzzler *self = rps_opponent_get_state (opponent, &rps_strategy_puzzle);

  return self != NULL ? &self->puzzle : NULL;
}
