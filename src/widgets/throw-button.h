/* Buttons with a throw's picture. Screen readers know each by the throw's name. */
#pragma once

#include <gtk/gtk.h>

#include "core/round.h"

/* With its name and its key. It activates "match.throw". */
GtkWidget *rps_throw_button_new (RpsThrow throw);

/* Whose hand the picture on such a button shows. */
void rps_throw_button_set_side (GtkWidget *button, RpsSide side);

/* With what it beats among @n_throws. It activates "start.throw". */
GtkWidget *rps_throw_button_new_rule (RpsThrow throw, guint n_throws);
