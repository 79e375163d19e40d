/* The seat of a computer opponent. It seals each pick before it is asked for it, and keeps what
 * the opponent has to tell the person. Its properties "n-hints" and "ready" notify. */
#pragma once

#include "core/evidence.h"
#include "core/habit.h"
#include "core/match.h"
#include "core/puzzle.h"
#include "core/seal.h"
#include "model/seat.h"

#define RPS_N_HINTS 2
#define RPS_HINTS_TOLD (RPS_N_HINTS + 1) /* a result has named the habit, and the match went on */

/* What a view may know. The coming throw is not in it. */
typedef struct
{
  const RpsCreature *creature; /* NULL unless it has a habit */
  const RpsPuzzle *puzzle;     /* NULL unless it sets one */
  gboolean is_ready;           /* it has a sealed throw; until then a pick waits */
  guint n_hints;               /* about the habit: up to RPS_N_HINTS, or RPS_HINTS_TOLD */
  guint hinted_after;          /* so many rounds had been played when the last was given */
  guint stuck_after;           /* the same for when the person was first stuck, or 0 */
  guint n_recalled;            /* the person's earlier rounds that it was told of */

  /* Of the last round that this seat played. */
  gboolean has_last_seal;
  RpsSeal last_seal;
  RpsReason last_reason; /* only Mind Reader's can have a cue */
} RpsOpponentInfo;

#define RPS_TYPE_OPPONENT_SEAT (rps_opponent_seat_get_type ())
G_DECLARE_FINAL_TYPE (RpsOpponentSeat, rps_opponent_seat, RPS, OPPONENT_SEAT, GObject)

/* For the second player of @match, from where that is. @habit, unless it is NULL, replaces the one
 * that the opponent draws. One that learns is not ready until it has been told the past. */
RpsOpponentSeat *rps_opponent_seat_new (RpsMatch *match, const RpsHabit *habit);

/* @past is as rps_query_past() gives it, or NULL. Learning a long match takes seconds, so that is
 * done in another thread. */
void rps_opponent_seat_recall (RpsOpponentSeat *self, GPtrArray *past);

const RpsOpponentInfo *rps_opponent_seat_get_info (RpsOpponentSeat *self);

/* The digest of the seal on the coming throw. The caller frees it. */
char *rps_opponent_seat_dup_digest (RpsOpponentSeat *self);

/* Whether the end of its match makes it tell its habit. One that will have the same habit next time
 * does so only when it is beaten. */
gboolean rps_opponent_confesses (const RpsOpponentInfo *opponent, const RpsMatch *match);

/* Only a creature has hints. Asking again after the last one repeats it. */
gboolean rps_opponent_seat_has_hint (RpsOpponentSeat *self);
void rps_opponent_seat_give_hint (RpsOpponentSeat *self);
