#include "widgets/picture.h"

#include "widgets/art.h"
#include "widgets/speech.h"

struct _RpsPicture
{
  GtkWidget parent_instance;

  const char *art; /* interned */
};

G_DEFINE_FINAL_TYPE (RpsPicture, rps_picture, GTK_TYPE_WIDGET)

static void
rps_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float height = gtk_widget_get_height (widget);

  rps_art_draw_at (snapshot, RPS_PICTURE (widget)->art, gtk_widget_get_width (widget) / 2.0f,
                   height / 2, height);
}

static void
rps_picture_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RPS_PICTURE (object)->art = g_intern_string (g_value_get_string (value));
}

static void
rps_picture_class_init (RpsPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = rps_picture_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("art", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));

  widget_class->snapshot = rps_picture_snapshot;
  gtk_widget_class_set_css_name (widget_class, "art");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rps_picture_init (RpsPicture *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (GTK_WIDGET (self), "picture");
  rps_speech_set_hidden (self, TRUE);
}

GtkWidget *
rps_picture_new_crown (void)
{
  return g_object_new (RPS_TYPE_PICTURE, "art", "crown", NULL);
}
