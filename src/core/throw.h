/* A throw is one hand. */
#pragma once

#include <glib.h>

typedef enum
{
  RPS_THROW_ROCK,
  RPS_THROW_PAPER,
  RPS_THROW_SCISSORS,
  RPS_THROW_SPOCK,
  RPS_THROW_LIZARD,
} RpsThrow;

/* A match has the first three, or all five. */
#define RPS_N_THROWS 3
#define RPS_MAX_THROWS 5

gboolean rps_throw_count_is_valid (guint n_throws);

/* Throws form a circle, in which each beats those an odd number of steps behind it. */

gboolean rps_throw_beats (RpsThrow throw, RpsThrow other);

/* What @throw is worth against @other: 1, 0 or −1. */
int rps_throw_score (RpsThrow throw, RpsThrow other);

/* The throw @steps on from @throw, in a circle of @n_throws. One step on beats it. */
RpsThrow rps_throw_step (RpsThrow throw, int steps, guint n_throws);

/* Places are the order for display, from 0. It has lizard before Spock, unlike RpsThrow. */
RpsThrow rps_throw_at_place (guint place);
guint rps_throw_get_place (RpsThrow throw);

/* Its English name in lower case, such as "rock". */
const char *rps_throw_get_id (RpsThrow throw);

/* Its capital letter in files and on the keyboard. Reading one fails beyond @n_throws. */
char rps_throw_get_letter (RpsThrow throw);
gboolean rps_throw_from_letter (char letter, guint n_throws, RpsThrow *throw);
