/* Small things that several widgets need and GTK does not offer. */
#pragma once

#include <adwaita.h>

void rps_box_clear (gpointer box);

/* Adds or removes a style class. */
void rps_widget_set_class (gpointer widget, const char *name, gboolean present);

/* Gives @button a menu whose widgets are made only when it is first opened. Closing it
 * activates "view.reclaim-focus". */
void rps_menu_button_set_lazily (GtkMenuButton *button, GMenuModel *menu);

/* Handles "keynav-failed", so that the arrow keys go on past the ends of a list. */
gboolean rps_list_leave (GtkWidget *widget, GtkDirectionType direction);

/* A row of plain text that wraps. @subtitle may be NULL. */
GtkWidget *rps_text_row_new (const char *title, const char *subtitle);
