/* The opponent in a day's puzzle. Its seed is the day. */

#include "core/opponents/kind.h"
#include "core/puzzle.h"

typedef struct
{
  RpsPuzzle puzzle;
  guint n_rounds;
  RpsRound last;
} Puzzler;

static gpointer
start (const RpsStart *given)
{
  return g_memdup2 (&(Puzzler){ rps_puzzle_for_day (given->seed) }, sizeof (Puzzler));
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
