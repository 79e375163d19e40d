/* Makes all that is in it grow with the window, through the size of the text: the style sheet gives
 * other lengths in ems. Pictures, which have the style class "picture", grow only with the window,
 * so that large text does not crowd a small one.
 *
 * It has the style class "zoomed" in a large window, and "narrow" or "short" in a small one. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_ZOOM (rps_zoom_get_type ())
G_DECLARE_FINAL_TYPE (RpsZoom, rps_zoom, RPS, ZOOM, AdwBin)

/* Gives a new @dialog, which is not inside it, the same sizes. Returns how many times larger than
 * usual those are. */
float rps_zoom_extend_to (RpsZoom *self, GtkWidget *dialog);
