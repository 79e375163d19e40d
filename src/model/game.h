/* A game owns one match and its opponent. Views read from it and tell it what the players do.
 * What is done out of turn is ignored, so no caller needs to know the rules.
 *
 * Signals, none with parameters, in the order that they come:
 *   round-played  the match has one more round
 *   ended         the match is over
 *   changed       anything changed, those two included
 */
#pragma once

#include <glib-object.h>

#include "core/match.h"
#include "core/opponents/creature.h"
#include "core/opponents/mind-reader.h"
#include "core/seal.h"

/* What the game waits for. Against the computer it is never the pass or the second throw. */
typedef enum
{
  RPS_STEP_FIRST_THROW,
  RPS_STEP_PASS,
  RPS_STEP_SECOND_THROW,
  RPS_STEP_BOTH_THROWS, /* at a shared keyboard, in place of the other three */
  RPS_STEP_OVER,
} RpsStep;

#define RPS_N_HINTS 2
#define RPS_HINTS_TOLD (RPS_N_HINTS + 1) /* a result has named the habit, and the match went on */

#define RPS_TYPE_GAME (rps_game_get_type ())
G_DECLARE_FINAL_TYPE (RpsGame, rps_game, RPS, GAME, GObject)

/* Plays @match on from where it is, and keeps a reference to it. @habit replaces the one that the
 * opponent draws, and @past is as rps_query_past() gives it. Both may be NULL. */
RpsGame *rps_game_new (RpsMatch *match, const RpsHabit *habit, const GPtrArray *past);

const RpsMatch *rps_game_get_match (RpsGame *self);
const RpsSetup *rps_game_get_setup (RpsGame *self);
RpsStep rps_game_get_step (RpsGame *self);

/* Two people at one screen. */
gboolean rps_game_is_hot_seat (RpsGame *self);

/* Whether two people throw at once instead of in turn. A change discards a hidden pick. */
gboolean rps_game_is_at_once (RpsGame *self);
void rps_game_set_at_once (RpsGame *self, gboolean at_once);

/* A tournament's match cannot be finished early. */
gboolean rps_game_is_in_tournament (RpsGame *self);
void rps_game_set_in_tournament (RpsGame *self, gboolean in_tournament);

/* Begun and not over: worth coming back to. */
gboolean rps_game_is_under_way (RpsGame *self);

/* The opponent's habit, or NULL. */
const RpsCreature *rps_game_get_creature (RpsGame *self);

/* How many hints about that habit have been asked for: up to RPS_N_HINTS, or RPS_HINTS_TOLD. */
guint rps_game_get_n_hints (RpsGame *self);
void rps_game_ask_for_hint (RpsGame *self);

/* How many of the person's earlier rounds the opponent was told of. */
guint rps_game_get_n_recalled (RpsGame *self);

/* Why the opponent threw as it did in the last round, or NULL if it gives no reasons. */
const RpsReason *rps_game_get_last_reason (RpsGame *self);

/* The digest of the seal on the opponent's coming throw, or NULL if there is none to come. */
char *rps_game_dup_seal_digest (RpsGame *self);

/* The seal that the last round opened, or NULL. */
const RpsSeal *rps_game_get_last_seal (RpsGame *self);

void rps_game_throw (RpsGame *self, RpsThrow throw);
void rps_game_throw_for (RpsGame *self, RpsSide side, RpsThrow throw);
void rps_game_pass (RpsGame *self);
void rps_game_take_back (RpsGame *self);
void rps_game_finish (RpsGame *self);
void rps_game_keep_playing (RpsGame *self);
