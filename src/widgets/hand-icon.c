#include "widgets/hand-icon.h"

#include "widgets/art.h"
#include "widgets/speech.h"

struct _RpsHandIcon
{
  GtkWidget parent_instance;

  RpsThrow throw;
  RpsSide side;
};

G_DEFINE_FINAL_TYPE (RpsHandIcon, rps_hand_icon, GTK_TYPE_WIDGET)

static void
rps_hand_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsHandIcon *self = RPS_HAND_ICON (widget);
  int width = gtk_widget_get_width (widget);

  /* A hand is wider than it is high. */
  rps_art_draw_hand_icon (snapshot, widget, self->throw, self->side, width / 2.0f,
                          gtk_widget_get_height (widget) / 2.0f, width);
}

static void
rps_hand_icon_class_init (RpsHandIconClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = rps_hand_icon_snapshot;

  gtk_widget_class_set_css_name (widget_class, "hand");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rps_hand_icon_init (RpsHandIcon *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  rps_speech_set_hidden (self, TRUE);
}

GtkWidget *
rps_hand_icon_new (RpsThrow throw, RpsSide side)
{
  RpsHandIcon *self = g_object_new (RPS_TYPE_HAND_ICON, NULL);

  rps_hand_icon_set (self, throw, side);

  return GTK_WIDGET (self);
}

GtkWidget *
rps_hand_icon_new_pair (RpsRound round)
{
  GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_set_direction (pair, GTK_TEXT_DIR_LTR);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    gtk_box_append (GTK_BOX (pair), rps_hand_icon_new (round.throws[side], side));

  return pair;
}

void
rps_hand_icon_set (RpsHandIcon *self, RpsThrow throw, RpsSide side)
{
  g_return_if_fail (RPS_IS_HAND_ICON (self));

  if (self->side == side && self->throw == throw)
    return;

  self->throw = throw;
  self->side = side;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
