/* Shows a rebus of text/match/rebus.h, smaller if there is no room, and
 * hides while it has none. It is decoration: the words beside it say the same. */
#pragma once

#include <gtk/gtk.h>

#include "core/player.h"

#define RPS_TYPE_REBUS_LABEL (rps_rebus_label_get_type ())
G_DECLARE_FINAL_TYPE (RpsRebusLabel, rps_rebus_label, RPS, REBUS_LABEL, GtkWidget)

/* @speaker is the opponent whose faces it may have. */
void rps_rebus_label_set (RpsRebusLabel *self, const char *rebus, const RpsOpponentKind *speaker);
