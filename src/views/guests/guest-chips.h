/* Guests as small labels side by side. A name activates "win.guest", and its button "lobby.remove",
 * each with the guest's id. */

#pragma once

#include <gtk/gtk.h>

#include "model/guests/lobby.h"

/* Has @box follow those of @party who are @agreed, or else the others, the newest first. It is
 * visible while it has any. */
void rps_guest_chips_bind (GtkFlowBox *box, RpsParty *party, RpsLobby *lobby, gboolean agreed);
