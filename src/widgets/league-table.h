/* A league's table, the best first. Where there is room, it also has each pairing's rounds. */
#pragma once

#include "widgets/wall-chart.h"

#define RPS_TYPE_LEAGUE_TABLE (rps_league_table_get_type ())
G_DECLARE_FINAL_TYPE (RpsLeagueTable, rps_league_table, RPS, LEAGUE_TABLE, RpsWallChart)
