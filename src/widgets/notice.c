#include "widgets/notice.h"

#include "widgets/speech.h"

struct _RpsNotice
{
  AdwBin parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (RpsNotice, rps_notice, ADW_TYPE_BIN)

static void
on_close (RpsNotice *self)
{
  rps_notice_show (self, NULL);
}

static void
rps_notice_class_init (RpsNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "notice");
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/notice.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsNotice, label);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
}

static void
rps_notice_init (RpsNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_notice_show (RpsNotice *self, const char *text)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (text == NULL && gtk_widget_get_focus_child (widget) != NULL)
    gtk_widget_activate_action (widget, "win.focus-view", NULL);

  gtk_label_set_text (self->label, text != NULL ? text : "");
  gtk_widget_set_visible (widget, text != NULL);
  if (text != NULL)
    rps_speech_say (widget, text);
}
