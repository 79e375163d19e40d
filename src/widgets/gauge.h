/* The lead as a marker on a numbered track. The first player's colour fills it from the left, so
 * the first player wins by pushing the marker to the right end. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

#define RPS_TYPE_GAUGE (rps_gauge_get_type ())
G_DECLARE_FINAL_TYPE (RpsGauge, rps_gauge, RPS, GAUGE, GtkWidget)

/* Shows the lead after @n_rounds of @match. The marker glides there, or jumps. */
void rps_gauge_set_lead (RpsGauge *self, const RpsMatch *match, guint n_rounds, gboolean glide);
