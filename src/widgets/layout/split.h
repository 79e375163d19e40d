/* Its children side by side in equal columns, if each can be "column-width" ems wide, and otherwise
 * one under another. Then the first that expands gets the spare height. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_SPLIT (rps_split_get_type ())
G_DECLARE_FINAL_TYPE (RpsSplit, rps_split, RPS, SPLIT, GtkWidget)
