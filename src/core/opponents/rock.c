#include "core/opponents/kind.h"

static RpsThrow
choose (gconstpointer state, guint n_throws, double luck)
{
  return RPS_THROW_ROCK;
}

const RpsStrategy rps_strategy_rock = { .choose = choose };
