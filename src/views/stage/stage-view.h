/* A Rumble, or the matches of a tournament between phones, as a show for the room. */
#pragma once

#include "model/guests/lobby.h"
#include "views/view.h"

#define RPS_TYPE_STAGE_VIEW (rps_stage_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsStageView, rps_stage_view, RPS, STAGE_VIEW, RpsView)

GtkWidget *rps_stage_view_new (RpsSession *session, RpsParty *party);
