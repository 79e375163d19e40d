/* The code that guests scan. */
#pragma once

#include <gtk/gtk.h>

/* Draws @text as a QR code in the middle of @widget, as large as whole pixels allow. It is black on
 * white in every style, since not all cameras read it the other way. */
void rps_qr_code_draw (GtkWidget *widget, GtkSnapshot *snapshot, const char *text);
