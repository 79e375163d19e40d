/* Everyone who has played, each with their record. It shows what RpsStatistics has read. */
#pragma once

#include "model/people/statistics.h"
#include "views/view.h"

#define RPS_TYPE_PLAYERS_VIEW (rps_players_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsPlayersView, rps_players_view, RPS, PLAYERS_VIEW, RpsView)

GtkWidget *rps_players_view_new (RpsStatistics *statistics, RpsHistory *history);
