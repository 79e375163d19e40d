/* The lead as a knot on a numbered rope. It moves towards the leader's own side, where there is a
 * flag in their colour. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

#define RPS_TYPE_GAUGE (rps_gauge_get_type ())
G_DECLARE_FINAL_TYPE (RpsGauge, rps_gauge, RPS, GAUGE, GtkWidget)

/* The knot glides to its new place, or jumps. */
void rps_gauge_set_moment (RpsGauge *self, const RpsMoment *moment, gboolean glide);
