/* The faces of those who back each player of the only match in play, on that player's side. */
#pragma once

#include <gtk/gtk.h>

#include "model/room/backing.h"

#define RPS_TYPE_BACKERS (rps_backers_get_type ())
G_DECLARE_FINAL_TYPE (RpsBackers, rps_backers, RPS, BACKERS, GtkWidget)

/* Call it once. Both must outlive it. It hides itself unless there is such a match. */
void rps_backers_watch (RpsBackers *self, RpsSession *session, RpsParty *party);
