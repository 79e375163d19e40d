/* The header bar's way back to the lobby. */
#pragma once

#include <adwaita.h>

#include "model/guests/party.h"

/* While @party has an invitation, @bin holds a button that says how many guests there are, and
 * activates "win.guests". It keeps no reference to @party. */
void rps_guests_button_attach (AdwBin *bin, RpsParty *party);
