/* Leads over time, as columns: up in the first player's colour, and down in the second's. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_LEAD_CHART (rps_lead_chart_get_type ())
G_DECLARE_FINAL_TYPE (RpsLeadChart, rps_lead_chart, RPS, LEAD_CHART, GtkWidget)

/* Takes over @leads, an array of at least one int. A screen reader hears them as numbers. */
GtkWidget *rps_lead_chart_new (GArray *leads);
