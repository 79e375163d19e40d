/* The first screen: who plays, and what. Every choice is saved as it is made. */
#pragma once

#include "model/guests/lobby.h"
#include "views/view.h"

#define RPS_TYPE_START_VIEW (rps_start_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsStartView, rps_start_view, RPS, START_VIEW, RpsView)

GtkWidget *rps_start_view_new (GSettings *settings,
                               RpsHistory *history,
                               RpsEditor *editor,
                               RpsParty *party,
                               RpsSession *session);

/* Plans a match for the first player. */
void rps_start_view_plan (RpsStartView *self, RpsLobby *lobby);
