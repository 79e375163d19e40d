/* The arithmetic of the gauge, apart from its drawing. */
#pragma once

#include "core/match.h"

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
