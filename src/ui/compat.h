/* The only place that knows which version of GTK and libadwaita this is built with. */
#pragma once

#include <adwaita.h>

/* Shows @content, which is floating, under a header bar in a dialog over @parent. */
void rps_compat_show_dialog (GtkWidget *parent, const char *title, GtkWidget *content, int height);

/* A new About dialog. Both versions have the properties of AdwAboutWindow. */
GtkWidget *rps_compat_about_new (void);
void rps_compat_present (GtkWidget *dialog, GtkWidget *parent);

/* Has a screen reader say @text, without moving the focus. NULL withdraws the last text. */
void rps_compat_announce (GtkWidget *widget, const char *text);

/* Plays @animation, or skips to its end if the system asks for little or no motion. */
void rps_compat_play (AdwAnimation *animation);
