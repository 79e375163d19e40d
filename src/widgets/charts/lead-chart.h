/* Leads over time, as columns: up in the first player's colour, and down in the second's. */
#pragma once

#include <gtk/gtk.h>

/* Takes over @leads, an array of at least one int. A screen reader hears them as numbers. */
GtkWidget *rps_lead_chart_new (GArray *leads);
