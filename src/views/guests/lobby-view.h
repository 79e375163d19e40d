/* Where the host sees the way in and who has come, and chooses and starts the game. */
#pragma once

#include "model/guests/lobby.h"
#include "net/invitation.h"
#include "views/view.h"

#define RPS_TYPE_LOBBY_VIEW (rps_lobby_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsLobbyView, rps_lobby_view, RPS, LOBBY_VIEW, RpsView)

GtkWidget *rps_lobby_view_new (GSettings *settings,
                               RpsHistory *history,
                               RpsParty *party,
                               RpsLobby *lobby,
                               RpsSession *session,
                               RpsInvitation *invitation);
