/* A picture that a function draws: it emits "draw" with a GtkSnapshot. The style sheet gives it its
 * size, unless it has a "shape", which is its height as a share of its width.
 *
 * With an "art", it is a decoration that shows the picture of that name in data/art. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_CANVAS (rps_canvas_get_type ())
G_DECLARE_FINAL_TYPE (RpsCanvas, rps_canvas, RPS, CANVAS, GtkWidget)

/* One that is only decoration, so that screen readers pass over it. */
GtkWidget *rps_canvas_new_decoration (const char *css_name);
GtkWidget *rps_canvas_new_art (const char *art);

/* How much of its width keeps its shape. */
float rps_canvas_get_shape_width (GtkWidget *self);
