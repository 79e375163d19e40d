/* The About dialog. */
#pragma once

#include <gtk/gtk.h>

void rps_about_show (GtkWidget *parent);
