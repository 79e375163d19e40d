/* The How to Play dialog. */
#pragma once

#include <gtk/gtk.h>

void rps_help_show (GtkWidget *parent);
