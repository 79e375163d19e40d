/* A button whose "label" wraps, so that large text and long translations fit a narrow window.
 * Its "rank" is "first" for the step that is suggested, "second" for another, and "aside" for a
 * small one that leaves the focus where it is. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_BUTTON (rps_button_get_type ())
G_DECLARE_FINAL_TYPE (RpsButton, rps_button, RPS, BUTTON, GtkButton)

/* Makes any button's label wrap. */
void rps_button_wrap_label (GtkButton *button);
