/* The last tournament, which is the one that is played. There must be one to enter it. */
#pragma once

#include "model/guests/party.h"
#include "model/people/editor.h"
#include "views/tournament/tournament-view.h"

#define RPS_TYPE_STANDINGS_VIEW (rps_standings_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsStandingsView, rps_standings_view, RPS, STANDINGS_VIEW, RpsTournamentView)

GtkWidget *rps_standings_view_new (RpsHistory *history, RpsEditor *editor, RpsParty *party);
