/* The series of one person's tries at a day's puzzle. A try has no Finish, so that every score is
 * out of the same twenty rounds. */
#pragma once

#include "model/series.h"

#define RPS_TYPE_PUZZLE_SERIES (rps_puzzle_series_get_type ())
G_DECLARE_FINAL_TYPE (RpsPuzzleSeries, rps_puzzle_series, RPS, PUZZLE_SERIES, GObject)

RpsSeries *rps_puzzle_series_new (const RpsPlayer *person, RpsDay day);
