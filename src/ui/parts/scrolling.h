/* Scrolls to a place in content that has yet to be given its size. */
#pragma once

#include <gtk/gtk.h>

/* @depth is from 0 for the start to 1 for the end. A later call takes the place of an earlier. */
void rps_scroll_soon (GtkScrolledWindow *scroller, GtkOrientation orientation, double depth);
