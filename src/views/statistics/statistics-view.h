/* Picks a person, shows their record, and forgets people. */
#pragma once

#include "views/view.h"

#define RPS_TYPE_STATISTICS_VIEW (rps_statistics_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsStatisticsView, rps_statistics_view, RPS, STATISTICS_VIEW, RpsView)

/* Whom it starts at when it is entered, if they are in the history, and with how many throws. */
void rps_statistics_view_choose (RpsStatisticsView *self, const RpsPlayer *person, guint n_throws);
