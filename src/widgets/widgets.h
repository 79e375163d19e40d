/* Small things that several widgets need and GTK does not offer. */
#pragma once

#include <adwaita.h>

/* Puts the focus where it rests in @view, which says where that is by its action "view.focus".
 * Overriding grab_focus instead would stop Tab from going round. */
void rps_view_focus (gpointer view);

void rps_box_clear (gpointer box);
void rps_list_clear (GtkListBox *list);

/* Adds or removes a style class. */
void rps_widget_set_class (gpointer widget, const char *name, gboolean present);

/* Sets the text, and hides the label if that is NULL. */
void rps_label_set_or_hide (GtkLabel *label, const char *text);

/* Gives @button a menu whose widgets are made only when it is first opened. */
void rps_menu_button_set_lazily (GtkMenuButton *button, GMenuModel *menu);

/* Handles "keynav-failed", so that the arrow keys go on past the ends of a list. */
gboolean rps_list_leave (GtkWidget *widget, GtkDirectionType direction);

/* A row of plain text that wraps. @subtitle may be NULL. */
GtkWidget *rps_text_row_new (const char *title, const char *subtitle);
