/* The chosen person's form, and all of their matches. */
#pragma once

#include "model/people/statistics.h"
#include "views/view.h"

#define RPS_TYPE_MATCHES_VIEW (rps_matches_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsMatchesView, rps_matches_view, RPS, MATCHES_VIEW, RpsView)

GtkWidget *rps_matches_view_new (RpsStatistics *statistics);
