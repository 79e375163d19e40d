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

/* What the game waits for. Against the computer it is never the pass or the second throw. */
typedef enum
{
  RPS_STEP_FIRST_THROW,
  RPS_STEP_PASS,
  RPS_STEP_SECOND_THROW,
  RPS_STEP_OVER,
} RpsStep;

#define RPS_TYPE_GAME (rps_game_get_type ())
G_DECLARE_FINAL_TYPE (RpsGame, rps_game, RPS, GAME, GObject)

RpsGame *rps_game_new (const RpsSetup *setup);

const RpsMatch *rps_game_get_match (RpsGame *self);
const RpsSetup *rps_game_get_setup (RpsGame *self);
RpsStep rps_game_get_step (RpsGame *self);

/* Two people at one screen. */
gboolean rps_game_is_hot_seat (RpsGame *self);

/* Begun and not over: worth coming back to. */
gboolean rps_game_is_under_way (RpsGame *self);

void rps_game_throw (RpsGame *self, RpsThrow throw);
void rps_game_pass (RpsGame *self);
void rps_game_take_back (RpsGame *self);
void rps_game_finish (RpsGame *self);
void rps_game_keep_playing (RpsGame *self);
