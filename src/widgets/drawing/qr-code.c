#include "widgets/drawing/qr-code.h"

#include <qrcodegen.h>

#include "widgets/drawing/drawing.h"

/* In modules, which are the small squares. */
#define QUIET_ZONE 4

#define MAX_VERSION 10

void
rps_qr_code_draw (GtkWidget *widget, GtkSnapshot *snapshot, const char *text)
{
  static const GdkRGBA white = { 1, 1, 1, 1 };
  guint8 code[qrcodegen_BUFFER_LEN_FOR_VERSION (MAX_VERSION)];
  guint8 scratch[sizeof code];
  int side = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  int left = (gtk_widget_get_width (widget) - side) / 2;
  int top = (gtk_widget_get_height (widget) - side) / 2;
  graphene_rect_t paper = GRAPHENE_RECT_INIT (left, top, side, side);
  int n_modules, module, margin;
  cairo_t *cr;

  g_return_if_fail (strlen (text) < 200);

  qrcodegen_encodeText (text, scratch, code, qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN, MAX_VERSION,
                        qrcodegen_Mask_AUTO, TRUE);
  n_modules = qrcodegen_getSize (code);
  module = side / (n_modules + 2 * QUIET_ZONE);
  margin = (side - n_modules * module) / 2;

  rps_draw_box (snapshot, &paper, side / 20.0f, &white);
  cr = gtk_snapshot_append_cairo (snapshot, &paper);
  for (int y = 0; y < n_modules; y++)
    for (int x = 0; x < n_modules; x++)
      if (qrcodegen_getModule (code, x, y))
        cairo_rectangle (cr, left + margin + x * module, top + margin + y * module, module, module);
  cairo_fill (cr);
  cairo_destroy (cr);
}
