/* The row of opponents as a ladder: what a win earns, and who comes next. Nothing is locked.
 * Always Rock and Random are for warming up, and the rest are its rungs. */
#pragma once

#include "core/match.h"

#define RPS_MAX_STARS 3

/* A match earns no stars if it could be won in fewer rounds, or in Free Play by a smaller lead. */
#define RPS_LADDER_LEAST_LENGTH 5

/* The index of the first opponent that is a rung. */
#define RPS_LADDER_FOOT 2

typedef enum
{
  RPS_CROWN_NONE,
  RPS_CROWN_FIRST, /* for a star from each rung below the masters */
  RPS_CROWN_GRAND, /* for three from each master */
} RpsCrown;

/* One person's best against each opponent, by its index. A plain value: start from { 0 }. */
typedef struct
{
  guint stars[RPS_N_OPPONENT_KINDS];
} RpsLadder;

/* Whether the person has won @match against an opponent that gives stars. */
gboolean rps_ladder_is_beaten_in (const RpsMatch *match);

/* What that earns: a star, a second for half of the rounds, and a third for three quarters.
 * Someone who was helped gets only the first. */
guint rps_ladder_count_stars (const RpsMatch *match);

void rps_ladder_add (RpsLadder *self, const RpsMatch *match);

/* The crown that @kind guards. */
RpsCrown rps_ladder_get_crown (const RpsOpponentKind *kind);

typedef struct
{
  guint n_guards;
  guint n_done;                  /* those who have given the stars that it needs */
  const RpsOpponentKind *lowest; /* of the others, or NULL */
} RpsProgress;

RpsProgress rps_ladder_get_progress (const RpsLadder *self, RpsCrown crown);
gboolean rps_ladder_has_crown (const RpsLadder *self, RpsCrown crown);

/* The lowest rung that still withholds its crown, or NULL. */
const RpsOpponentKind *rps_ladder_get_place (const RpsLadder *self);

/* The rung above @kind. After a warm-up, under a crown, and in place of a master who has given all,
 * it is the person's place. */
const RpsOpponentKind *rps_ladder_get_next (const RpsLadder *self, const RpsOpponentKind *kind);
