#include "widgets/controls/label.h"

#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsLabel
{
  AdwBin parent_instance;

  GtkLabel *label;
};

enum
{
  PROP_TEXT = 1,
  PROP_XALIGN
};

G_DEFINE_FINAL_TYPE (RpsLabel, rps_label, ADW_TYPE_BIN)

static void
rps_label_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsLabel *self = RPS_LABEL (object);

  if (id == PROP_TEXT)
    rps_label_set_text (self, g_value_get_string (value));
  else
    g_object_set (self->label, "xalign", g_value_get_float (value), "justify", GTK_JUSTIFY_LEFT,
                  NULL);
}

static void
rps_label_class_init (RpsLabelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = rps_label_set_property;
  g_object_class_install_property (
      object_class, PROP_TEXT, g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_XALIGN,
      g_param_spec_float ("xalign", NULL, NULL, 0, 1, 0.5f, G_PARAM_WRITABLE));
}

/* Without "width-chars", GTK would lay it out a letter to a line to find its least width. */
static void
rps_label_init (RpsLabel *self)
{
  self->label = GTK_LABEL (rps_wrapping_label_new ("", "", TRUE));
  gtk_label_set_width_chars (self->label, 9);
  g_object_set (self, "child", self->label, "visible", FALSE, NULL);
}

void
rps_label_set_text (RpsLabel *self, const char *text)
{
  if (g_strcmp0 (text, gtk_label_get_text (self->label)) != 0)
    gtk_label_set_text (self->label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

void
rps_label_take_text (RpsLabel *self, char *text)
{
  rps_label_set_text (self, text);
  g_free (text);
}

void
rps_label_announce (RpsLabel *self, const char *text)
{
  rps_label_set_text (self, text);
  rps_speech_say (self, text);
}
