#include "widgets/controls/name-label.h"

#include "text/shorten.h"
#include "text/words.h"
#include "widgets/drawing/drawing.h"
#include "widgets/speech.h"

struct _RpsNameLabel
{
  GtkWidget parent_instance;

  RpsPlayer players[RPS_N_SIDES];
  RpsSide side;
  float align;
};

G_DEFINE_FINAL_TYPE (RpsNameLabel, rps_name_label, GTK_TYPE_WIDGET)

static void
rps_name_label_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  RpsNameLabel *self = RPS_NAME_LABEL (widget);
  g_autoptr (PangoLayout) name =
      rps_drawing_layout_new (self, rps_words_player (&self->players[self->side]), FALSE);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    pango_layout_get_pixel_size (name, natural, NULL);
  else
    *minimum = *natural = rps_drawing_get_text_height (name);
}

static void
rps_name_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsNameLabel *self = RPS_NAME_LABEL (widget);
  g_autoptr (PangoLayout) name = rps_drawing_layout_new (self, NULL, FALSE);
  GdkRGBA ink = rps_color_ink (self, 1);
  int width = gtk_widget_get_width (widget);

  rps_shorten_to_fit (name, self->players, RPS_N_SIDES, self->side, width);
  rps_draw_text (snapshot, name, self->align * width, 0, self->align, &ink);
}

static void
rps_name_label_class_init (RpsNameLabelClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = rps_name_label_measure;
  GTK_WIDGET_CLASS (klass)->snapshot = rps_name_label_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
rps_name_label_init (RpsNameLabel *self)
{
}

void
rps_name_label_set (RpsNameLabel *self, const RpsPlayer *players, RpsSide side, float align)
{
  memcpy (self->players, players, sizeof self->players);
  self->side = side;
  self->align = align;
  rps_speech_set_name (self, rps_words_player (&players[side]));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
