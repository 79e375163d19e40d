/* The lead as a knot on a numbered rope. It moves towards the leader's own side, where there is a
 * flag in their colour. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

#define RPS_TYPE_GAUGE (rps_gauge_get_type ())
G_DECLARE_FINAL_TYPE (RpsGauge, rps_gauge, RPS, GAUGE, GtkWidget)

/* The knot glides to its new place, or jumps. */
void rps_gauge_set_moment (RpsGauge *self, const RpsMoment *moment, gboolean glide);

/* The rest is its arithmetic, which needs no widget. */

/* The gauge runs from minus this to plus this, once @n_rounds of @match are shown. */
int rps_gauge_scale_get_range (const RpsMatch *match, guint n_rounds);

/* Where the knot is: the lead of whoever sits on the right. */
int rps_gauge_scale_get_value (const RpsMoment *moment);

/* Against an opponent, the person's lead with its sign. Between two people there is no sign, since
 * the rope is nobody's. The caller frees it. */
char *rps_gauge_scale_dup_label (const RpsSetup *setup, int value);

/* The values to number, as ints, with at least @gap between any two. @lead is always the first.
 * The caller frees the array. */
GArray *rps_gauge_scale_get_labels (int range, int lead, double width, double gap);
