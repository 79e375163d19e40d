/* The Preferences dialog. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *rps_preferences_new (GSettings *settings);
