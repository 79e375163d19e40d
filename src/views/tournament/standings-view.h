/* The last tournament's bracket, with who is up or who has won. There must be one to enter it. */
#pragma once

#include "views/view.h"

#define RPS_TYPE_STANDINGS_VIEW (rps_standings_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsStandingsView, rps_standings_view, RPS, STANDINGS_VIEW, RpsView)
