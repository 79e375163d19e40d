/* The row of opponents as a ladder: what a win earns, and who comes next. Nothing is locked. */
#pragma once

#include "core/match.h"

#define RPS_MAX_STARS 3

/* A match earns no stars if it could be won in fewer rounds, or in Free Play by a smaller lead. */
#define RPS_LADDER_LEAST_LENGTH 5

/* One person's best against each opponent, by its index. A plain value: start from { 0 }. */
typedef struct
{
  guint stars[RPS_N_OPPONENT_KINDS];
} RpsLadder;

/* Whether the person has won @match against an opponent that gives stars. */
gboolean rps_ladder_is_beaten_in (const RpsMatch *match);

/* What that earns: a star, a second for half of the rounds, and a third for three quarters. */
guint rps_ladder_count_stars (const RpsMatch *match);

void rps_ladder_add (RpsLadder *self, const RpsMatch *match);

/* Whether every opponent that gives stars has given one. */
gboolean rps_ladder_is_complete (const RpsLadder *self);

/* The next in the row after @kind that gives stars. After the last it is the first that has given
 * none, or NULL. */
const RpsOpponentKind *rps_ladder_get_next (const RpsLadder *self, const RpsOpponentKind *kind);
