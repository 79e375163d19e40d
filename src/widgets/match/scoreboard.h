/* Both players' faces, names and wins, each on their own side, with the round and the ties between
 * them. Under that is the lead: as pips where wins are counted, not at all in a puzzle, and
 * otherwise on the gauge. Without "show-gauge", it is a number. */
#pragma once

#include <adwaita.h>

#include "core/match.h"

#define RPS_TYPE_SCOREBOARD (rps_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (RpsScoreboard, rps_scoreboard, RPS, SCOREBOARD, AdwBin)

/* It keeps nothing of the match. If that @is_live, a step to the next round is animated. */
void rps_scoreboard_show (RpsScoreboard *self, const RpsMoment *moment, gboolean is_live);

/* The faces react to the last round, but not while the fists shake. */
void rps_scoreboard_set_shaking (RpsScoreboard *self, gboolean shaking);
