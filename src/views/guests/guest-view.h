/* One guest, whom the host can agree to, rename or move to this screen. */
#pragma once

#include "model/guests/lobby.h"
#include "views/view.h"

#define RPS_TYPE_GUEST_VIEW (rps_guest_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsGuestView, rps_guest_view, RPS, GUEST_VIEW, RpsView)

GtkWidget *rps_guest_view_new (RpsParty *party, RpsLobby *lobby, RpsSession *session);

/* @guest must be in the party. */
void rps_guest_view_set_guest (RpsGuestView *self, RpsGuest *guest);
