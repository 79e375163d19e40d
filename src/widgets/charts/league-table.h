/* A league's table, the best first. Where there is room, it also has each pairing's rounds. */
#pragma once

#include "widgets/charts/wall-chart.h"

extern const RpsChartKind rps_league_table;
