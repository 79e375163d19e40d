/* The last rounds' throws in a row, as many as fit, with the newest on the right. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

#define RPS_TYPE_ROUND_STRIP (rps_round_strip_get_type ())
G_DECLARE_FINAL_TYPE (RpsRoundStrip, rps_round_strip, RPS, ROUND_STRIP, GtkWidget)

/* Shows the last of the first @n_rounds of @match. */
void rps_round_strip_show (RpsRoundStrip *self, const RpsMatch *match, guint n_rounds);
