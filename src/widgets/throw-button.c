#include "widgets/throw-button.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/hand-icon.h"
#include "widgets/key-reader.h"
#include "widgets/speech.h"

struct _RpsThrowButton
{
  GtkButton parent_instance;

  RpsHandIcon *icon;
  GtkLabel *name;
  GtkLabel *keys;

  RpsThrow throw;
};

G_DEFINE_FINAL_TYPE (RpsThrowButton, rps_throw_button, GTK_TYPE_BUTTON)

static void
rps_throw_button_class_init (RpsThrowButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/throw-button.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsThrowButton, icon);
  gtk_widget_class_bind_template_child (widget_class, RpsThrowButton, name);
  gtk_widget_class_bind_template_child (widget_class, RpsThrowButton, keys);
}

static void
rps_throw_button_init (RpsThrowButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_throw_button_new (RpsThrow throw)
{
  RpsThrowButton *self = g_object_new (RPS_TYPE_THROW_BUTTON, NULL);
  /* Translators: the two keys that make a throw, such as “R or 1”. */
  g_autofree char *keys =
      g_strdup_printf (_ ("%c or %c"), rps_throw_get_letter (throw), rps_key_get_digit (throw));

  self->throw = throw;
  gtk_label_set_text (self->name, rps_words_throw (throw));
  gtk_label_set_text (self->keys, keys);
  rps_speech_set_name (self, rps_words_throw (throw));
  rps_throw_button_set_side (self, RPS_SIDE_FIRST);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "u", throw);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "match.throw");

  return GTK_WIDGET (self);
}

void
rps_throw_button_set_side (RpsThrowButton *self, RpsSide side)
{
  g_return_if_fail (RPS_IS_THROW_BUTTON (self));

  rps_hand_icon_set (self->icon, self->throw, side);
}
