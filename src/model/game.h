/* A game is a match and its two seats. It asks both for a pick, makes a round of the answers, tells
 * them the round, and asks again. It does not know who is in a seat.
 *
 * Its properties "phase" and "n-rounds" notify. */
#pragma once

#include "core/match.h"
#include "model/seat.h"

typedef enum
{
  RPS_PHASE_PICKING,
  RPS_PHASE_FINISHED, /* by the players, who may keep playing */
  RPS_PHASE_ENDED,
} RpsPhase;

GType rps_phase_get_type (void);

#define RPS_TYPE_GAME (rps_game_get_type ())
G_DECLARE_FINAL_TYPE (RpsGame, rps_game, RPS, GAME, GObject)

/* Plays @match on from its last round. It keeps a reference to the match and to each seat. */
RpsGame *rps_game_new (RpsMatch *match, RpsSeat *first, RpsSeat *second);

/* Whoever takes a seat over picks afresh. */
void rps_game_set_seat (RpsGame *self, RpsSide side, RpsSeat *seat);

const RpsMatch *rps_game_get_match (RpsGame *self);
RpsPhase rps_game_get_phase (RpsGame *self);
gboolean rps_game_awaits (RpsGame *self, RpsSide side);

/* A game can be finished while it goes on, unless its series forbids that. */
gboolean rps_game_can_finish (RpsGame *self);
void rps_game_allow_finish (RpsGame *self, gboolean allowed);

/* Each does nothing if it cannot be done now. */
void rps_game_finish (RpsGame *self);
void rps_game_keep_playing (RpsGame *self);
