/* The keyboard shortcuts: one table, which both sets them and lists them. */
#pragma once

#include <gtk/gtk.h>

void rps_shortcuts_install (GtkApplication *application);
void rps_shortcuts_show (GtkWidget *parent, guint n_throws);
