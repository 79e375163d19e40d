/* Shows a match. What the players do goes through the "match." actions to the model. */
#pragma once

#include "model/play/session.h"
#include "views/game-view.h"

#define RPS_TYPE_MATCH_VIEW (rps_match_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsMatchView, rps_match_view, RPS, MATCH_VIEW, RpsGameView)

/* Its table is an RpsMatchTable. */
GtkWidget *rps_match_view_new (RpsSession *session, RpsParty *party, GSettings *settings);
