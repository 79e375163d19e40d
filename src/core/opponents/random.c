#include "core/opponents/kind.h"

static RpsThrow
choose (gconstpointer state, guint n_throws, double luck)
{
  return (RpsThrow) (luck * n_throws);
}

const RpsStrategy rps_strategy_random = { .choose = choose };
