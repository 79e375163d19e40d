/* The Preferences dialog. */
#pragma once

#include <gtk/gtk.h>

void rps_preferences_show (GtkWidget *parent, GSettings *settings);
