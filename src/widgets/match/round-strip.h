/* The last rounds' throws in a row on an RpsCanvas, as many as fit, with the newest on the right.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

void rps_round_strip_draw (GtkWidget *canvas, GtkSnapshot *snapshot, const RpsMoment *moment);

/* Has it drawn again and named for screen readers, or hides it while there is no round. */
void rps_round_strip_update (GtkWidget *canvas, const RpsMoment *moment);
