#include "core/opponents/kind.h"

static RpsThrow
choose (gconstpointer state, guint n_throws, double luck)
{
  return RPS_THROW_ROCK;
}

const RpsOpponentKind rps_opponent_rock = { .id = "rock", .choose = choose };
