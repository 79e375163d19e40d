#include "core/throw.h"

#include <string.h>

static const char *const ids[RPS_MAX_THROWS] = { "rock", "paper", "scissors", "spock", "lizard" };
static const char letters[] = "RPSKL";

gboolean
rps_throw_beats (RpsThrow throw, RpsThrow other)
{
  return (RPS_MAX_THROWS - other + throw) % RPS_MAX_THROWS % 2 == 1;
}

int
rps_throw_score (RpsThrow throw, RpsThrow other)
{
  return rps_throw_beats (throw, other) - rps_throw_beats (other, throw);
}

RpsThrow
rps_throw_step (RpsThrow throw, int steps, guint n_throws)
{
  return (n_throws + steps + throw) % n_throws;
}

RpsThrow
rps_throw_at_place (guint place)
{
  return place < RPS_N_THROWS ? place : RPS_THROW_SPOCK + RPS_THROW_LIZARD - place;
}

guint
rps_throw_get_place (RpsThrow throw)
{
  return rps_throw_at_place (throw); /* the mapping is its own inverse */
}

gboolean
rps_throw_count_is_valid (guint n_throws)
{
  return n_throws == RPS_N_THROWS || n_throws == RPS_MAX_THROWS;
}

const char *
rps_throw_get_id (RpsThrow throw)
{
  g_return_val_if_fail (throw < G_N_ELEMENTS (ids), NULL);

  return ids[throw];
}

char
rps_throw_get_letter (RpsThrow throw)
{
  g_return_val_if_fail (throw < G_N_ELEMENTS (ids), '?');

  return letters[throw];
}

gboolean
rps_throw_from_letter (char letter, guint n_throws, RpsThrow *throw)
{
  const char *found = memchr (letters, letter, n_throws);

  if (found != NULL)
    *throw = found - letters;

  return found != NULL;
}
