#include "widgets/banner.h"

#include "widgets/speech.h"

struct _RpsBanner
{
  AdwBin parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (RpsBanner, rps_banner, ADW_TYPE_BIN)

static void
on_close (RpsBanner *self)
{
  rps_banner_set_text (self, NULL);
}

static void
rps_banner_class_init (RpsBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "banner");
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/banner.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsBanner, label);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
}

static void
rps_banner_init (RpsBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_banner_set_text (RpsBanner *self, const char *text)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (text == NULL && gtk_widget_get_focus_child (widget) != NULL)
    gtk_widget_activate_action (widget, "win.focus-view", NULL);

  gtk_label_set_text (self->label, text != NULL ? text : "");
  gtk_widget_set_visible (widget, text != NULL);
  if (text != NULL)
    rps_speech_say (widget, text);
}
