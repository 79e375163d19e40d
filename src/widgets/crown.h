/* A crown, as large as the style sheet makes it. It is decoration. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_CROWN (rps_crown_get_type ())
G_DECLARE_FINAL_TYPE (RpsCrown, rps_crown, RPS, CROWN, GtkWidget)
