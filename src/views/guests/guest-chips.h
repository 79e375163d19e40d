/* Guests as small labels side by side. A name activates "win.guest", and its button "lobby.remove",
 * each with the guest's id. */
#pragma once

#include <gtk/gtk.h>

#include "model/party.h"

/* Has @box show those who are @agreed, or else the others, the newest first, and returns how many
 * they are. A chip that stays is left alone, so that nobody's joining moves the focus. */
guint rps_guest_chips_show (GtkFlowBox *box, RpsParty *party, gboolean agreed);
