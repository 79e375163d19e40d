/* A group's decision, its seats and its pace. It keeps the picks until the hands open, and asks for
 * the next round by itself once they have been in sight for a moment. Nothing of it is saved.
 *
 * It emits "changed" after each step. Without its writable property "animated", the hands open at
 * once. */
#pragma once

#include "core/decision.h"
#include "model/cues.h"

#define RPS_NO_PERSON G_MAXUINT

typedef enum
{
  RPS_GROUP_PICKING,
  RPS_GROUP_SHAKING,
  RPS_GROUP_SHOWING, /* the hands have just opened, or the outcome has just come */
  RPS_GROUP_ENDED,
} RpsGroupPhase;

#define RPS_TYPE_GROUP_GAME (rps_group_game_get_type ())
G_DECLARE_FINAL_TYPE (RpsGroupGame, rps_group_game, RPS, GROUP_GAME, GObject)

/* Copies @decision, and keeps a reference to @seats, which has one for each person. @clock must
 * outlive it. */
RpsGroupGame *rps_group_game_new (const RpsDecision *decision,
                                  GPtrArray *seats,
                                  RpsCues *cues,
                                  const RpsClock *clock);

/* Whoever takes a seat over picks afresh, unless the fists are shaking already. */
void rps_group_game_set_seat (RpsGroupGame *self, guint person, RpsSeat *seat);

/* As far as it has been shown. It lives as long as @self. */
const RpsDecision *rps_group_game_get_decision (RpsGroupGame *self);
RpsGroupPhase rps_group_game_get_phase (RpsGroupGame *self);
gboolean rps_group_game_has_picked (RpsGroupGame *self, guint person);
guint rps_group_game_count_picks (RpsGroupGame *self);

/* Whether the last round is in sight: from the opening until the next pick. */
gboolean rps_group_game_shows_hands (RpsGroupGame *self);

/* Goes on without someone who is to throw in this round, whether they have picked or not. */
gboolean rps_group_game_can_remove (RpsGroupGame *self, guint person);
void rps_group_game_remove (RpsGroupGame *self, guint person);

/* Who was removed last, or RPS_NO_PERSON. They can be put back until the fists shake. If a removal
 * completes a round, the shake waits a moment for that. */
guint rps_group_game_get_removed (RpsGroupGame *self);
void rps_group_game_put_back (RpsGroupGame *self);
