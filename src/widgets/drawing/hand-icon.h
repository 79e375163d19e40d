/* A small picture of one throw, as large as the style sheet makes it. It is decoration: screen
 * readers pass over it. */
#pragma once

#include <gtk/gtk.h>

#include "core/round.h"

GtkWidget *rps_hand_icon_new (RpsThrow throw, RpsSide side);
void rps_hand_icon_set_side (GtkWidget *icon, RpsSide side);

/* Both hands of @round, facing each other. */
GtkWidget *rps_hand_icon_new_pair (RpsRound round);
