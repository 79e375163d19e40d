/* A tournament: its bracket or table, with who is up, and at the end its podium and ranks. */

#pragma once

#include "model/play/session.h"
#include "views/view.h"

#define RPS_TYPE_TOURNAMENT_VIEW (rps_tournament_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsTournamentView, rps_tournament_view, RPS, TOURNAMENT_VIEW, RpsView)

/* It shows the last tournament, which is the one that is played. There must be one to enter it. */
GtkWidget *rps_tournament_view_new (RpsHistory *history,
                                    RpsEditor *editor,
                                    RpsParty *party,
                                    RpsSession *session);

/* From now on it shows a copy of this earlier @tournament, to look at or to resume. */
void rps_tournament_view_set_past (RpsTournamentView *self, const RpsTournament *tournament);
