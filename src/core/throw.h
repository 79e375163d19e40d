/* A throw is one hand. */
#pragma once

#include <glib.h>

typedef enum
{
  RPS_THROW_ROCK,
  RPS_THROW_PAPER,
  RPS_THROW_SCISSORS,
} RpsThrow;

#define RPS_N_THROWS 3

gboolean rps_throw_beats (RpsThrow throw, RpsThrow other);

/* Its English name in lower case, such as "rock". */
const char *rps_throw_get_id (RpsThrow throw);
