/* The last rounds' throws in a row, as many as fit, with the newest on the right. Set its property
 * "moment" to an RpsMoment. It hides while there are none. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_ROUND_STRIP (rps_round_strip_get_type ())
G_DECLARE_FINAL_TYPE (RpsRoundStrip, rps_round_strip, RPS, ROUND_STRIP, GtkWidget)
