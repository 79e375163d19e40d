/* The How to Play dialog. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *rps_help_new (void);
