/* An earlier tournament, to look at or to resume. */
#pragma once

#include "model/history/history.h"
#include "views/tournament/tournament-view.h"

#define RPS_TYPE_PAST_TOURNAMENT_VIEW (rps_past_tournament_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsPastTournamentView,
                      rps_past_tournament_view,
                      RPS,
                      PAST_TOURNAMENT_VIEW,
                      RpsTournamentView)

GtkWidget *rps_past_tournament_view_new (RpsHistory *history);

/* Copies @tournament. Call it before the view is entered. */
void rps_past_tournament_view_set_tournament (RpsPastTournamentView *self,
                                              const RpsTournament *tournament);
