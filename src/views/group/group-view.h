/* Sets up what a group plays: its names, and a decision or a tournament. */
#pragma once

#include "model/guests/lobby.h"
#include "views/view.h"

#define RPS_TYPE_GROUP_VIEW (rps_group_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsGroupView, rps_group_view, RPS, GROUP_VIEW, RpsView)

GtkWidget *rps_group_view_new (GSettings *settings,
                               RpsHistory *history,
                               RpsEditor *editor,
                               RpsParty *party,
                               RpsSession *session);

/* Shows @request, and for what it leaves out the settings. None of it is saved until it is changed.
 */
void rps_group_view_load (RpsGroupView *self, RpsGame game, const RpsRequest *request);

/* Plans the game on show, for those who have been added since the list was loaded or played with:
 * the others may be long gone. FALSE if something must be put right first. */
gboolean rps_group_view_plan (RpsGroupView *self, RpsLobby *lobby);
