/* Has two children. The second is a pane beside the first, which is shown if it is visible and the
 * width leaves room for it. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_SIDE_PANE (rps_side_pane_get_type ())
G_DECLARE_FINAL_TYPE (RpsSidePane, rps_side_pane, RPS, SIDE_PANE, GtkWidget)
