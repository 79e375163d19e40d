/* Where the host sees the way in and who has come, and starts the game. */
#pragma once

#include "model/lobby.h"
#include "net/invitation.h"
#include "views/view.h"

#define RPS_TYPE_LOBBY_VIEW (rps_lobby_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsLobbyView, rps_lobby_view, RPS, LOBBY_VIEW, RpsView)

/* Call it before the view is shown. After the first time it does nothing. Both must outlive it. */
void rps_lobby_view_watch (RpsLobbyView *self, RpsLobby *lobby, RpsInvitation *invitation);
