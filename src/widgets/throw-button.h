/* Buttons with a throw's picture. Screen readers know each by the throw's name. */
#pragma once

#include <gtk/gtk.h>

#include "core/round.h"

/* Gives @box a button for each throw, with its name, its key and the hand of @side, unless it has
 * them already. They activate "match.throw". */
void rps_throw_buttons_fill (GtkWidget *box, guint n_throws, RpsSide side);

/* While guests may be watching, neither the focus nor a hover can point out a button in @box. */
void rps_throw_buttons_set_by_key (GtkWidget *box, gboolean by_key);

/* With what it beats among @n_throws. It activates "start.throw". */
GtkWidget *rps_throw_button_new_rule (RpsThrow throw, guint n_throws);
