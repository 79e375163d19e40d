/* How the chosen person plays, round by round: their throws, tells and streaks. */
#pragma once

#include "model/people/statistics.h"
#include "views/view.h"

#define RPS_TYPE_THROWS_VIEW (rps_throws_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsThrowsView, rps_throws_view, RPS, THROWS_VIEW, RpsView)

GtkWidget *rps_throws_view_new (RpsStatistics *statistics);
