/* Guests as small labels side by side. A name activates "win.guest", and its button "lobby.remove",
 * each with the guest's id. */

#pragma once

#include <gtk/gtk.h>

#include "model/guests/party.h"

/* Keeps @box filled with those who have a claim, or else with the others who are in the room. The
 * newest comes first. */
void rps_guest_chips_bind (GtkFlowBox *box, RpsParty *party, gboolean claims);
