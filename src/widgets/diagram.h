/* The five throws in a circle, with an arrow from each to the two that it beats. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_DIAGRAM (rps_diagram_get_type ())
G_DECLARE_FINAL_TYPE (RpsDiagram, rps_diagram, RPS, DIAGRAM, GtkWidget)
