/* A row of plain text, with room for a picture before it and a chart under it. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_FIGURE_ROW (rps_figure_row_get_type ())
G_DECLARE_FINAL_TYPE (RpsFigureRow, rps_figure_row, RPS, FIGURE_ROW, GtkListBoxRow)

/* All but @title may be NULL. */
GtkWidget *rps_figure_row_new (const char *title,
                               const char *detail,
                               GtkWidget *picture,
                               GtkWidget *chart);

void rps_figure_row_append (RpsFigureRow *self, GtkWidget *suffix);

/* Makes it lead somewhere: activating it activates @action with @id. */
void rps_figure_row_link (RpsFigureRow *self, const char *action, gint64 id);
