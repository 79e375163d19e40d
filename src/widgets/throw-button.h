/* A button with a throw's picture, name and keys. It activates "match.throw". */
#pragma once

#include <gtk/gtk.h>

#include "core/round.h"

GtkWidget *rps_throw_button_new (RpsThrow throw);

/* Whose hand the picture shows. */
void rps_throw_button_set_side (GtkWidget *button, RpsSide side);
