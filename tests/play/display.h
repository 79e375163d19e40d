/* The windows on the X display, as the window manager tells of them. */
#pragma once

#include <glib.h>

typedef gulong WindowId; /* 0 is none */

guint display_count_windows (void);
WindowId display_get_oldest_window (void);
WindowId display_get_newest_window (void);

/* The one that gets the keys. */
WindowId display_get_active_window (void);

void display_get_size (WindowId window, int *width, int *height);
GBytes *display_copy_pixels (WindowId window);
