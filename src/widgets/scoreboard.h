/* Both players' names and wins, the ties, and the lead. Set its property "moment" to an RpsMoment.
 * Without "show-gauge", the lead is a number. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_SCOREBOARD (rps_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (RpsScoreboard, rps_scoreboard, RPS, SCOREBOARD, AdwBin)
