#include "widgets/drawing/canvas.h"

#include "widgets/drawing/art.h"
#include "widgets/speech.h"

#define NARROWEST_SHAPE 280

struct _RpsCanvas
{
  GtkWidget parent_instance;

  float shape;
  const char *art; /* interned, or NULL */
};

enum
{
  PROP_SHAPE = 1,
  PROP_ART
};

static guint draw_signal;

G_DEFINE_FINAL_TYPE (RpsCanvas, rps_canvas, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
rps_canvas_get_request_mode (GtkWidget *widget)
{
  return RPS_CANVAS (widget)->shape > 0 ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                        : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
rps_canvas_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  float shape = RPS_CANVAS (widget)->shape;
  float factor = orientation == GTK_ORIENTATION_VERTICAL ? shape : shape > 0;

  *minimum = NARROWEST_SHAPE * factor;
  *natural = MAX (orientation == GTK_ORIENTATION_VERTICAL ? for_size : 0, NARROWEST_SHAPE) * factor;
}

static void
rps_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const char *art = RPS_CANVAS (widget)->art;
  float height = gtk_widget_get_height (widget);

  if (art != NULL)
    rps_art_draw_at (snapshot, art, gtk_widget_get_width (widget) / 2.0f, height / 2, height);
  g_signal_emit (widget, draw_signal, 0, snapshot);
}

static void
make_decoration (GtkWidget *self)
{
  g_object_set (self, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (self, "picture");
  rps_speech_set_hidden (self, TRUE);
}

static void
rps_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_SHAPE)
    {
      RPS_CANVAS (object)->shape = g_value_get_float (value);
      return;
    }

  RPS_CANVAS (object)->art = g_intern_string (g_value_get_string (value));
  gtk_widget_set_valign (GTK_WIDGET (object), GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (GTK_WIDGET (object), "art");
  make_decoration (GTK_WIDGET (object));
}

static void
rps_canvas_class_init (RpsCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = rps_canvas_set_property;
  GTK_WIDGET_CLASS (klass)->get_request_mode = rps_canvas_get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = rps_canvas_measure;
  GTK_WIDGET_CLASS (klass)->snapshot = rps_canvas_snapshot;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_SHAPE,
      g_param_spec_float ("shape", NULL, NULL, 0, 1, 0, G_PARAM_WRITABLE));
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_ART,
                                   g_param_spec_string ("art", NULL, NULL, NULL, G_PARAM_WRITABLE));
  draw_signal = g_signal_new ("draw", RPS_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, GTK_TYPE_SNAPSHOT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_canvas_init (RpsCanvas *self)
{
}

GtkWidget *
rps_canvas_new_decoration (const char *css_name)
{
  GtkWidget *self = g_object_new (RPS_TYPE_CANVAS, "css-name", css_name, NULL);

  make_decoration (self);

  return self;
}

GtkWidget *
rps_canvas_new_art (const char *art)
{
  return g_object_new (RPS_TYPE_CANVAS, "art", art, NULL);
}

float
rps_canvas_get_shape_width (GtkWidget *self)
{
  return fminf (gtk_widget_get_width (self),
                ceilf (gtk_widget_get_height (self) / RPS_CANVAS (self)->shape));
}
