#include "widgets/controls/button.h"

#include "widgets/speech.h"

struct _RpsButton
{
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE (RpsButton, rps_button, GTK_TYPE_BUTTON)

static void
on_label_changed (GtkButton *button)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  rps_speech_set_name (button, gtk_button_get_label (button));
}

static void
rps_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  gboolean is_aside = g_str_equal (g_value_get_string (value), "aside");

  gtk_widget_add_css_class (GTK_WIDGET (object), is_aside ? "slim" : "pill");
  if (is_aside)
    g_object_set (object, "has-frame", FALSE, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER,
                  NULL);
  else if (g_str_equal (g_value_get_string (value), "first"))
    gtk_widget_add_css_class (GTK_WIDGET (object), "suggested-action");
}

static void
rps_button_class_init (RpsButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = rps_button_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_string ("rank", NULL, NULL, "", G_PARAM_WRITABLE));
}

static void
rps_button_init (RpsButton *self)
{
  gtk_button_set_label (GTK_BUTTON (self), "");
  rps_button_wrap_label (GTK_BUTTON (self));
}

void
rps_button_wrap_label (GtkButton *button)
{
  /* The label is kept from screen readers. On GTK 4.22, Orca 43 can lose count of a button's
   * children while it is hidden, and then says nothing of it. */
  g_object_set (gtk_button_get_child (button), "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "justify", GTK_JUSTIFY_CENTER,
                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_signal_connect (button, "notify::label", G_CALLBACK (on_label_changed), NULL);
  on_label_changed (button);
}
