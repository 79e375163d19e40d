/* Buttons with a throw's picture. Screen readers know each by the throw's name. */
#pragma once

#include <gtk/gtk.h>

#include "core/round.h"

/* Gives @box a button for each throw, with its name, its key and the hand of @side, unless it has
 * them already. They activate "match.throw". While guests may be watching, throws are made
 * @by_key, and neither the focus nor a hover can point out a button. */
void rps_throw_buttons_fill (GtkWidget *box, guint n_throws, RpsSide side, gboolean by_key);

/* Makes the button for @advice stand out, or none for RPS_MAX_THROWS. */
void rps_throw_buttons_advise (GtkWidget *box, RpsThrow advice);

/* Its tooltip says what it beats among @n_throws. It activates "start.throw". */
GtkWidget *rps_throw_button_new_rule (RpsThrow throw, guint n_throws);
