/* The series of a single match: each next match is a rematch. */
#pragma once

#include "model/series.h"

#define RPS_TYPE_SINGLE_SERIES (rps_single_series_get_type ())
G_DECLARE_FINAL_TYPE (RpsSingleSeries, rps_single_series, RPS, SINGLE_SERIES, GObject)

RpsSeries *rps_single_series_new (const RpsSetup *setup);
