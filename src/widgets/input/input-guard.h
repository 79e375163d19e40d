/* Keeps a window from acting twice on one intention: it drops the repeats of a held key, and a
 * click that follows a click on a button too closely. */
#pragma once

#include <gtk/gtk.h>

#include "widgets/input/key-reader.h"

/* The guard lives as long as @window. */
void rps_input_guard_attach (GtkWindow *window);

/* Whether the last input in the window of @widget was a click or a tap, and not a key. */
gboolean rps_input_guard_last_was_click (GtkWidget *widget);

/* The window has one, so that a throw's name can be typed on as the view changes. A click makes it
 * forget the name. */
RpsKeyReader *rps_input_guard_get_key_reader (GtkWidget *widget);
