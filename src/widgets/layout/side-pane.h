/* Its first child, with the second in a pane before it if there is the width for that, and
 * otherwise under it. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_SIDE_PANE (rps_side_pane_get_type ())
G_DECLARE_FINAL_TYPE (RpsSidePane, rps_side_pane, RPS, SIDE_PANE, GtkWidget)
