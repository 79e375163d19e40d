/* GTK finds Ctrl+Q on a Russian layout only if a Latin one is installed too. This finds it by the
 * key's position, for every shortcut from the focus up to @widget. */
#pragma once

#include <gtk/gtk.h>

void rps_latin_shortcuts_attach (GtkWidget *widget);
