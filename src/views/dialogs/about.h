/* The About dialog. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *rps_about_new (void);
