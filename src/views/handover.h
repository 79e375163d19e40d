/* The card that hands the screen to the next player. Its buttons activate "match.pass" and
 * "match.take-back". */
#pragma once

#include <gtk/gtk.h>

#include "model/play/turns.h"

#define RPS_TYPE_HANDOVER (rps_handover_get_type ())
G_DECLARE_FINAL_TYPE (RpsHandover, rps_handover, RPS, HANDOVER, GtkBox)

/* Shows the card while the screen is being passed at @table, in the colour of @side, and otherwise
 * hides it. */
void rps_handover_update (RpsHandover *self, RpsTable *table, RpsSide side);
