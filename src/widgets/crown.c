#include "widgets/crown.h"

#include "widgets/art.h"
#include "widgets/speech.h"

struct _RpsCrown
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (RpsCrown, rps_crown, GTK_TYPE_WIDGET)

static void
rps_crown_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float height = gtk_widget_get_height (widget);

  rps_art_draw_at (snapshot, "crown", gtk_widget_get_width (widget) / 2.0f, height / 2, height);
}

static void
rps_crown_class_init (RpsCrownClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = rps_crown_snapshot;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "crown");
}

static void
rps_crown_init (RpsCrown *self)
{
  rps_speech_set_hidden (self, TRUE);
}
