#include "widgets/bar.h"

#include "widgets/drawing.h"
#include "widgets/speech.h"

struct _RpsBar
{
  GtkWidget parent_instance;

  double shares[RPS_N_SIDES];
  double dot; /* or 0 */
};

G_DEFINE_FINAL_TYPE (RpsBar, rps_bar, GTK_TYPE_WIDGET)

static void
rps_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsBar *self = RPS_BAR (widget);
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
      GdkRGBA fill = rps_color_player_fill (widget, side);

      if (self->shares[side] > 0)
        rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (side * (width - length), 0, length, height),
                      height / 2, &fill);
    }

  if (self->dot > 0)
    rps_draw_disc (snapshot, self->dot * width, height / 2, 2.5f, &dot);
}

static void
rps_bar_class_init (RpsBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = rps_bar_snapshot;

  gtk_widget_class_set_css_name (widget_class, "bar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rps_bar_init (RpsBar *self)
{
  rps_speech_set_hidden (self, TRUE);
}

GtkWidget *
rps_bar_new_for_tally (RpsTally tally)
{
  RpsBar *self = g_object_new (RPS_TYPE_BAR, NULL);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    self->shares[side] = (double) tally.wins[side] / MAX (1, rps_tally_get_total (tally));

  return GTK_WIDGET (self);
}

GtkWidget *
rps_bar_new_for_share (guint part, guint whole, double chance)
{
  RpsBar *self = g_object_new (RPS_TYPE_BAR, NULL);

  self->shares[RPS_SIDE_FIRST] = (double) part / MAX (1, whole);
  self->dot = chance;

  return GTK_WIDGET (self);
}
