/* Who is still in a large knockout: those who are to meet side by side, and then those who wait. */
#pragma once

#include "widgets/charts/wall-chart.h"

extern const RpsChartKind rps_field_chart;

/* The kind that shows @tournament best. Unless it @is_whole, that is this one for as long as a
 * bracket would be mostly empty. */
const RpsChartKind *rps_chart_choose (const RpsTournament *tournament, gboolean is_whole);
