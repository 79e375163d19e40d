/* A row of plain text, with room for a picture before it and a chart under it. */
#pragma once

#include <gtk/gtk.h>

/* All but @title may be NULL. */
GtkWidget *rps_figure_row_new (const char *title,
                               const char *detail,
                               GtkWidget *picture,
                               GtkWidget *chart);

void rps_figure_row_append (GtkWidget *row, GtkWidget *suffix);

/* Makes it lead somewhere: activating it activates @action with @target, which may be NULL. */
void rps_figure_row_link (GtkWidget *row, const char *action, GVariant *target);
