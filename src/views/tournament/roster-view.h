/* Gathers the names and the mode for a tournament, and has it drawn. */
#pragma once

#include "views/view.h"

#define RPS_TYPE_ROSTER_VIEW (rps_roster_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsRosterView, rps_roster_view, RPS, ROSTER_VIEW, RpsView)

/* Shows what @request asks for. The names that are there stay, unless it has some. */
void rps_roster_view_load (RpsRosterView *self, const RpsRequest *request);
