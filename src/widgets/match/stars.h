/* Three stars, of which some have been won. The style sheet gives it its size. It is decoration:
 * whatever holds it tells screen readers how many. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_STARS (rps_stars_get_type ())
G_DECLARE_FINAL_TYPE (RpsStars, rps_stars, RPS, STARS, GtkWidget)

void rps_stars_set_count (RpsStars *self, guint count);

/* Has those that have been won pop up, one after another. */
void rps_stars_pop (RpsStars *self);
