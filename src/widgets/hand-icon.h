/* A small picture of one throw, as large as the style sheet makes it. It is decoration: screen
 * readers pass over it. */
#pragma once

#include <gtk/gtk.h>

#include "core/round.h"

#define RPS_TYPE_HAND_ICON (rps_hand_icon_get_type ())
G_DECLARE_FINAL_TYPE (RpsHandIcon, rps_hand_icon, RPS, HAND_ICON, GtkWidget)

GtkWidget *rps_hand_icon_new (RpsThrow throw, RpsSide side);
void rps_hand_icon_set (RpsHandIcon *self, RpsThrow throw, RpsSide side);

/* Both hands of @round, facing each other. */
GtkWidget *rps_hand_icon_new_pair (RpsRound round);
