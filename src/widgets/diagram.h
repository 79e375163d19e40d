/* The five throws in a circle, with an arrow from each to the two that it beats. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *rps_diagram_new (void);
