#include "widgets/charts/bar.h"

#include "widgets/drawing/canvas.h"
#include "widgets/drawing/drawing.h"

typedef struct
{
  double shares[RPS_N_SIDES];
  double dot;     /* or 0 */
  RpsSide leader; /* whose colour the share at the start has */
} Bar;

static void
draw (GtkWidget *widget, GtkSnapshot *snapshot, const Bar *self)
{
  float width = gtk_widget_get_width (widget);
  float height = gtk_widget_get_height (widget);
  GdkRGBA track = rps_color_ink (widget, 0.15f);
  GdkRGBA dot = self->shares[RPS_SIDE_FIRST] > self->dot ? (GdkRGBA){ 1, 1, 1, 1 }
                                                         : rps_color_ink (widget, RPS_INK_QUIET);

  rps_drawing_mirror (widget, snapshot);
  rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height), height / 2, &track);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      float length = fmaxf (height, self->shares[side] * width);
      GdkRGBA fill = rps_color_player_fill (widget, side == RPS_SIDE_FIRST ? self->leader : side);

      if (self->shares[side] > 0)
        rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (side * (width - length), 0, length, height),
                      height / 2, &fill);
    }

  if (self->dot > 0)
    rps_draw_disc (snapshot, self->dot * width, height / 2, height / 5, &dot);
}

static GtkWidget *
new_bar (double first, double second, double whole, double dot, RpsSide leader)
{
  GtkWidget *canvas = rps_canvas_new_decoration ("bar");
  Bar *bar = g_new (Bar, 1);

  *bar = (Bar){ { first / MAX (1, whole), second / MAX (1, whole) }, dot, leader };
  g_object_set_data_full (G_OBJECT (canvas), "bar", bar, g_free);
  g_signal_connect (canvas, "draw", G_CALLBACK (draw), bar);

  return canvas;
}

GtkWidget *
rps_bar_new_for_tally (RpsTally tally)
{
  return new_bar (tally.wins[0], tally.wins[1], rps_tally_get_total (tally), 0, RPS_SIDE_FIRST);
}

GtkWidget *
rps_bar_new_for_share (RpsSide side, guint part, guint whole, double chance)
{
  return new_bar (part, 0, whole, chance, side);
}
