/* A line at the foot of the window that says what keeps guests from playing, for as long as it
 * does, with the one button that mends it. */
#pragma once

#include "app/navigator.h"

#define RPS_TYPE_PARTY_BAR (rps_party_bar_get_type ())
G_DECLARE_FINAL_TYPE (RpsPartyBar, rps_party_bar, RPS, PARTY_BAR, GtkBox)

/* Call it once. */
void rps_party_bar_watch (RpsPartyBar *self, RpsNavigator *navigator, RpsInvitation *invitation);
