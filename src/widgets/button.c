#include "widgets/button.h"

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
rps_button_class_init (RpsButtonClass *klass)
{
}

static void
rps_button_init (RpsButton *self)
{
  gtk_button_set_label (GTK_BUTTON (self), "");

  /* The label is kept from screen readers. On GTK 4.22, Orca 43 can lose count of a button's
   * children while it is hidden, and then says nothing of it. */
  g_object_set (gtk_button_get_child (GTK_BUTTON (self)), "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "justify",
                GTK_JUSTIFY_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_signal_connect (self, "notify::label", G_CALLBACK (on_label_changed), NULL);
}
