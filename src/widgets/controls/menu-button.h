/* What a GtkMenuButton needs here: a menu that costs nothing until it is opened, and gives the
 * focus back as it closes, and a name for screen readers. */
#pragma once

#include <gtk/gtk.h>

/* Gives @button a menu whose widgets are made only when it is first opened. Closing it
 * activates "view.reclaim-focus". */
void rps_menu_button_set_lazily (GtkMenuButton *button, GMenuModel *menu);

/* For a @popover that is no menu. It too gives the focus back. */
void rps_menu_button_set_popover (GtkMenuButton *button, GtkWidget *popover);

/* Names a menu button that has a label, and the button inside it that takes the focus. */
void rps_menu_button_set_name (GtkMenuButton *button, const char *name);
