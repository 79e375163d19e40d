/* Small things that several widgets need and GTK does not offer. */
#pragma once

#include <adwaita.h>

#include "core/player.h"

/* Both remove every child. */
void rps_box_clear (gpointer box);
void rps_flow_box_clear (GtkFlowBox *box);

/* Adds or removes a style class. */
void rps_widget_set_class (gpointer widget, const char *name, gboolean present);

/* Gives @widget the style class "first" or "second", or for anyone else neither. */
void rps_widget_set_side (gpointer widget, guint side);

/* Lays out @widget and all that is in it from left to right, whatever the language. */
void rps_widget_keep_left_to_right (gpointer widget);

/* Whenever @object emits @signal, calls @function for @widget before the next frame. That is once
 * for many signals, and after guests have had their replies. A widget can have one such function.
 */
void rps_widget_update_soon_on (gpointer widget,
                                gpointer object,
                                const char *signal,
                                GSourceOnceFunc function);

/* For the dispose of a widget whose children a template gave it. */
void rps_widget_unparent_children (gpointer widget);

/* The whole dispose of a direct subclass of GtkWidget that holds nothing but its children. */
void rps_widget_dispose (GObject *widget);

/* A row of plain text that wraps. @subtitle may be NULL. */
GtkWidget *rps_text_row_new (const char *title, const char *subtitle);

/* A label that wraps, with these style @classes, which are set apart by spaces. */
GtkWidget *rps_wrapping_label_new (const char *text, const char *classes, gboolean centred);

/* A box of the children that follow, up to a NULL. */
GtkWidget *rps_box_new (GtkOrientation orientation, int spacing, ...) G_GNUC_NULL_TERMINATED;

/* Adds a group to an AdwPreferencesPage. */
AdwPreferencesGroup *rps_page_add_group (GtkWidget *page, const char *title);

/* A label that looks like a key. */
GtkWidget *rps_key_cap_new (const char *text);

/* A flat button, with @name for its tooltip and for screen readers. */
GtkWidget *rps_icon_button_new (const char *icon, const char *name);

/* One that is named "Remove Ann", and activates @action with @index. */
GtkWidget *rps_remove_button_new (const RpsPlayer *person, const char *action, guint index);

/* Gives a check button a label that wraps, as its own does not. */
void rps_check_set_label (gpointer check, const char *text);
