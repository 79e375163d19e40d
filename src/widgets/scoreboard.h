/* Both players' faces, names and wins, each on their own side, with the round and the ties between
 * them. Under that is the lead: as pips where wins are counted, as a mark for each round of a
 * puzzle, and otherwise on the gauge.
 *
 * Set its property "moment" to an RpsMoment. It keeps nothing of the match, and animates a step to
 * the next round unless "moment" was NULL in between. Without "show-gauge", the lead is a number.
 * The faces react to the last round, unless "shaking" is set. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_SCOREBOARD (rps_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (RpsScoreboard, rps_scoreboard, RPS, SCOREBOARD, AdwBin)
