/* All the tables in play but the top one, in small. It is decoration: screen readers pass over it.
 */
#pragma once

#include <gtk/gtk.h>

#include "model/play/session.h"

/* Draws them on an RpsCanvas. @top is an index. */
void rps_small_tables_draw (GtkWidget *canvas,
                            GtkSnapshot *snapshot,
                            RpsSession *session,
                            guint top);

/* Whether the stage has the hands of @table open. */
gboolean rps_stage_shows_hands (RpsTable *table);
