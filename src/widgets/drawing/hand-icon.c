#include "widgets/drawing/hand-icon.h"

#include "widgets/drawing/art.h"
#include "widgets/drawing/canvas.h"
#include "widgets/widgets.h"

static void
draw (GtkWidget *widget, GtkSnapshot *snapshot, gpointer throw)
{
  gboolean is_second = gtk_widget_has_css_class (widget, "second");
  RpsHandIcon icon = { GPOINTER_TO_UINT (throw), is_second ? RPS_SIDE_SECOND : RPS_SIDE_FIRST,
                       is_second };
  int width = gtk_widget_get_width (widget);

  /* A hand is wider than it is high. */
  rps_art_draw_hand_icon (snapshot, widget, icon, width / 2.0f,
                          gtk_widget_get_height (widget) / 2.0f, width);
}

GtkWidget *
rps_hand_icon_new (RpsThrow throw, RpsSide side)
{
  GtkWidget *icon = rps_canvas_new_decoration ("hand");

  g_object_set (icon, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect (icon, "draw", G_CALLBACK (draw), GUINT_TO_POINTER (throw));
  rps_hand_icon_set_side (icon, side);

  return icon;
}

void
rps_hand_icon_set_side (GtkWidget *icon, RpsSide side)
{
  if (gtk_widget_has_css_class (icon, "second") != (side == RPS_SIDE_SECOND))
    gtk_widget_queue_draw (icon);
  rps_widget_set_side (icon, side);
}

GtkWidget *
rps_hand_icon_new_pair (RpsRound round)
{
  GtkWidget *pair = rps_box_new (GTK_ORIENTATION_HORIZONTAL, 0,
                                 rps_hand_icon_new (round.throws[0], RPS_SIDE_FIRST),
                                 rps_hand_icon_new (round.throws[1], RPS_SIDE_SECOND), NULL);

  gtk_widget_set_direction (pair, GTK_TEXT_DIR_LTR);

  return pair;
}
