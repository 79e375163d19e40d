/* A row with a spin button, whose tooltip gives the range. A typed value outside it is refused
 * with a message, where GTK would silently move it to the nearest end. It emits "changed", and
 * Enter activates "default.activate". */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_NUMBER_ROW (rps_number_row_get_type ())
G_DECLARE_FINAL_TYPE (RpsNumberRow, rps_number_row, RPS, NUMBER_ROW, AdwActionRow)

/* Emits nothing. */
void rps_number_row_configure (RpsNumberRow *self,
                               guint least,
                               guint most,
                               guint step,
                               guint value);
/* While the row is on show, a digit that nothing else in @view wants begins a number in it. */
void rps_number_row_catch_digits (RpsNumberRow *self, GtkWidget *view);

guint rps_number_row_get_value (RpsNumberRow *self);

/* Takes what is typed. If that will not do, it says why, takes the focus, and returns FALSE. */
gboolean rps_number_row_commit (RpsNumberRow *self);
