#include "core/throw.h"

static const struct
{
  const char *id;
  RpsThrow beats;
} throws[RPS_N_THROWS] = {
  [RPS_THROW_ROCK] = { "rock", RPS_THROW_SCISSORS },
  [RPS_THROW_PAPER] = { "paper", RPS_THROW_ROCK },
  [RPS_THROW_SCISSORS] = { "scissors", RPS_THROW_PAPER },
};

gboolean
rps_throw_beats (RpsThrow throw, RpsThrow other)
{
  g_return_val_if_fail (throw < RPS_N_THROWS, FALSE);

  return throws[throw].beats == other;
}

const char *
rps_throw_get_id (RpsThrow throw)
{
  g_return_val_if_fail (throw < RPS_N_THROWS, NULL);

  return throws[throw].id;
}
