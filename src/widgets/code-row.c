#include "widgets/code-row.h"

#include <glib/gi18n.h>

#include "widgets/speech.h"

struct _RpsCodeRow
{
  AdwPreferencesRow parent_instance;

  GtkLabel *code;
  GtkButton *copy_button;
};

G_DEFINE_FINAL_TYPE (RpsCodeRow, rps_code_row, ADW_TYPE_PREFERENCES_ROW)

static void
on_copy (RpsCodeRow *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_label_get_text (self->code));
  gtk_button_set_icon_name (self->copy_button, "object-select-symbolic");
  rps_speech_say (self, _ ("Copied"));
}

static void
rps_code_row_class_init (RpsCodeRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/code-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsCodeRow, code);
  gtk_widget_class_bind_template_child (widget_class, RpsCodeRow, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void
rps_code_row_init (RpsCodeRow *self)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* A hyphen at the end of a line would look like a part of the code. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  gtk_label_set_attributes (self->code, attributes);
}

void
rps_code_row_set_code (RpsCodeRow *self, const char *code)
{
  g_return_if_fail (RPS_IS_CODE_ROW (self));

  gtk_label_set_text (self->code, code);
  rps_speech_set_name (self, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)));
}
