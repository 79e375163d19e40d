/* Small things that several widgets need and GTK does not offer. */
#pragma once

#include <adwaita.h>

/* Puts the focus where it rests in @view, which says where that is by its action "view.focus".
 * Overriding grab_focus instead would stop Tab from going round. */
void rps_view_focus (gpointer view);

/* Gives @widget the name that a screen reader speaks. */
void rps_widget_set_spoken_name (gpointer widget, const char *name);

void rps_box_clear (gpointer box);
void rps_list_clear (GtkListBox *list);

/* Hides @widget from screen readers, or shows it to them again. */
void rps_widget_set_unspoken (gpointer widget, gboolean unspoken);

/* Adds or removes a style class. */
void rps_widget_set_class (gpointer widget, const char *name, gboolean present);

/* Sets the text, and hides the label if that is NULL. */
void rps_label_set_or_hide (GtkLabel *label, const char *text);

/* A colour of the style sheet, such as "accent_color". */
GdkRGBA rps_widget_lookup_color (gpointer widget, const char *name);

/* The faintest ink that small text can be read in. */
#define RPS_INK_QUIET 0.78f

/* Its text colour, made as faint as @alpha says. */
GdkRGBA rps_widget_get_ink (gpointer widget, float alpha);

/* Makes a drawn widget as high as this share of its width. */
void rps_widget_set_shape (gpointer widget, float share);

/* An animation from 0 to 1 that redraws @widget, and lives as long as it does. */
AdwAnimation *rps_widget_animation_new (gpointer widget, guint milliseconds, AdwEasing easing);

/* Gives @button a menu whose widgets are made only when it is first opened. */
void rps_menu_button_set_lazily (GtkMenuButton *button, GMenuModel *menu);

/* Handles "keynav-failed", so that the arrow keys go on past the ends of a list. */
gboolean rps_list_leave (GtkWidget *widget, GtkDirectionType direction);

/* A row of plain text that wraps. @subtitle may be NULL. */
GtkWidget *rps_text_row_new (const char *title, const char *subtitle);

/* A toast of plain text that wraps, and showing one so that it is spoken too. */
AdwToast *rps_toast_new (const char *text);
void rps_toast_show (AdwToastOverlay *overlay, AdwToast *toast);
