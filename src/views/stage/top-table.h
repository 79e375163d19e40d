/* One match between two phones, in large: the faces, the names, the score and the hands. */
#pragma once

#include <gtk/gtk.h>

#include "model/play/session.h"

#define RPS_TYPE_TOP_TABLE (rps_top_table_get_type ())
G_DECLARE_FINAL_TYPE (RpsTopTable, rps_top_table, RPS, TOP_TABLE, GtkBox)

/* Keeps nothing of @table. */
void rps_top_table_show (RpsTopTable *self, RpsTable *table, RpsTally tally);
