/* Every tournament in the history, the last one first. */
#pragma once

#include "model/history/history.h"
#include "views/view.h"

#define RPS_TYPE_TOURNAMENTS_VIEW (rps_tournaments_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsTournamentsView, rps_tournaments_view, RPS, TOURNAMENTS_VIEW, RpsView)

GtkWidget *rps_tournaments_view_new (RpsHistory *history);
