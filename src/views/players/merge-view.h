/* Asks whom the chosen person is to be merged into. */
#pragma once

#include "model/people/statistics.h"
#include "views/view.h"

#define RPS_TYPE_MERGE_VIEW (rps_merge_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsMergeView, rps_merge_view, RPS, MERGE_VIEW, RpsView)

GtkWidget *rps_merge_view_new (RpsStatistics *statistics, RpsEditor *editor);
