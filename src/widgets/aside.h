/* Its first child, and beside that its second, if it is visible and the width leaves room for it.
 */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_ASIDE (rps_aside_get_type ())
G_DECLARE_FINAL_TYPE (RpsAside, rps_aside, RPS, ASIDE, GtkWidget)
