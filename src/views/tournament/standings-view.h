/* A tournament's bracket, with who is up or who has won. Its buttons activate "win.next-match" and
 * "win.new-tournament". */
#pragma once

#include <adwaita.h>

#include "core/tournament.h"

#define RPS_TYPE_STANDINGS_VIEW (rps_standings_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsStandingsView, rps_standings_view, RPS, STANDINGS_VIEW, AdwBin)

/* Shows @tournament as it is now, and takes the focus. */
void rps_standings_view_present (RpsStandingsView *self, const RpsTournament *tournament);
