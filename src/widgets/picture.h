/* The picture in data/art that its "art" names, as high as the style sheet makes it. It is
 * decoration: screen readers pass over it. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_PICTURE (rps_picture_get_type ())
G_DECLARE_FINAL_TYPE (RpsPicture, rps_picture, RPS, PICTURE, GtkWidget)

/* A champion's small crown, to go beside a text. */
GtkWidget *rps_picture_new_crown (void);
