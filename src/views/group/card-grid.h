/* The cards of a group that decides, as large as its room allows. It asks only for the room of
 * rows, and belongs in a GtkViewport, which it keeps at whoever is to throw. */
#pragma once

#include <gtk/gtk.h>

#include "model/play/decision-table.h"

#define RPS_TYPE_CARD_GRID (rps_card_grid_get_type ())
G_DECLARE_FINAL_TYPE (RpsCardGrid, rps_card_grid, RPS, CARD_GRID, GtkWidget)

/* Keeps nothing of @table. @turn is the person to mark, or RPS_NO_SEAT. */
void rps_card_grid_show (RpsCardGrid *self, RpsDecisionTable *table, guint turn);
