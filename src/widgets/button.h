/* A button whose "label" wraps, so that large text and long translations fit a narrow window. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_BUTTON (rps_button_get_type ())
G_DECLARE_FINAL_TYPE (RpsButton, rps_button, RPS, BUTTON, GtkButton)
