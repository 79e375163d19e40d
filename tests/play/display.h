/* The windows on the X display, as the window manager tells of them. */
#pragma once

#include <glib.h>

typedef gulong WindowId; /* 0 is none */

guint display_count_windows (void);
WindowId display_get_oldest_window (void);
WindowId display_get_newest_window (void);

/* The one that gets the keys. */
WindowId display_get_active_window (void);

/* A part of a window, in pixels. */
typedef struct
{
  int x, y, width, height;
} Area;

/* All of it. */
Area display_get_area (WindowId window);

/* Row by row, each pixel a guint32 that ends in 0xRRGGBB. */
GBytes *display_copy_pixels (WindowId window, Area area);
