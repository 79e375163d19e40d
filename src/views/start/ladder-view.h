/* The ladder as a map: every opponent with the first player's stars, the two crowns, and how far
 * that person has come. Choosing an opponent saves the choice, and goes back to the start view. */
#pragma once

#include "model/history/history.h"
#include "views/view.h"

#define RPS_TYPE_LADDER_VIEW (rps_ladder_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsLadderView, rps_ladder_view, RPS, LADDER_VIEW, RpsView)

GtkWidget *rps_ladder_view_new (GSettings *settings, RpsHistory *history);
