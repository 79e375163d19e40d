/* A button with a throw's picture, name and keys. It activates "match.throw". */
#pragma once

#include <gtk/gtk.h>

#include "core/round.h"

#define RPS_TYPE_THROW_BUTTON (rps_throw_button_get_type ())
G_DECLARE_FINAL_TYPE (RpsThrowButton, rps_throw_button, RPS, THROW_BUTTON, GtkButton)

GtkWidget *rps_throw_button_new (RpsThrow throw);

/* Whose hand the picture shows. */
void rps_throw_button_set_side (RpsThrowButton *self, RpsSide side);
