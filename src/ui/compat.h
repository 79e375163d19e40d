/* The only place that knows which version of GTK and libadwaita this is built with. */
#pragma once

#include <adwaita.h>

/* Old GTK parses a theme of its own, only for libadwaita to replace it, which is a sixth of the
 * time to a window. These spare it that. Call the first before there are threads, and the second
 * just before the application starts up. */
void rps_compat_prepare_gtk (void);
void rps_compat_start_gtk (void);

/* Shows @content, an AdwPreferencesPage, under a header bar in a dialog over @parent. */
void rps_compat_show_dialog (GtkWidget *parent, const char *title, GtkWidget *content, int height);

/* A new About dialog. Both versions have the properties of AdwAboutWindow. */
GtkWidget *rps_compat_about_new (void);
void rps_compat_present (GtkWidget *dialog, GtkWidget *parent);

/* Has a screen reader say @text, without moving the focus. NULL withdraws the last text. */
void rps_compat_announce (GtkWidget *widget, const char *text);

/* Moves the focus to @widget, and has @text said once, after its name. */
void rps_compat_focus_and_announce (gpointer widget, const char *text);

/* Makes up for what old GTK tells screen readers. Call the first for each new view or dialog. */
void rps_compat_mend_names (GtkWidget *widget);
void rps_compat_mend_focus (GtkWindow *window);

/* Plays @animation, or skips to its end if the system asks for little or no motion. */
void rps_compat_play (AdwAnimation *animation);
