#include "core/opponents/kind.h"

static RpsThrow
choose (gconstpointer state, guint n_throws, double luck)
{
  return (RpsThrow) (luck * n_throws);
}

const RpsOpponentKind rps_opponent_random = { .id = "random", .choose = choose };
