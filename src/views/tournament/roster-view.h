/* Gathers the names and the mode for a tournament. It emits "draw" once they will do. */
#pragma once

#include <adwaita.h>

#include "core/tournament.h"

#define RPS_TYPE_ROSTER_VIEW (rps_roster_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsRosterView, rps_roster_view, RPS, ROSTER_VIEW, AdwBin)

RpsRosterView *rps_roster_view_new (GSettings *settings);

/* Takes the focus, and offers @people, an array of RpsPlayer. The names and rules of @preset
 * replace what is there, unless it is NULL. */
void rps_roster_view_present (RpsRosterView *self,
                              const GArray *people,
                              const RpsTournament *preset);

/* What is chosen, ready for rps_tournament_draw(). */
RpsTournament rps_roster_view_get_tournament (RpsRosterView *self);
