/* The keyboard shortcuts: one table, which both sets them and lists them. */
#pragma once

#include <gtk/gtk.h>

void rps_shortcuts_install (GtkApplication *application);
GtkWidget *rps_shortcuts_new (guint n_throws);
