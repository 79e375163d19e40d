#include "widgets/key-card.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/hand-icon.h"
#include "widgets/key-reader.h"
#include "widgets/name-label.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsKeyCard
{
  AdwBin parent_instance;

  GtkBox *keys;
  RpsNameLabel *name;
  GtkWidget *ready;
};

G_DEFINE_FINAL_TYPE (RpsKeyCard, rps_key_card, ADW_TYPE_BIN)

static void
rps_key_card_class_init (RpsKeyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "keycard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/key-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsKeyCard, keys);
  gtk_widget_class_bind_template_child (widget_class, RpsKeyCard, name);
  gtk_widget_class_bind_template_child (widget_class, RpsKeyCard, ready);
}

static void
rps_key_card_init (RpsKeyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->keys), GTK_TEXT_DIR_LTR); /* as on the keyboard */
  rps_speech_set_hidden (self->keys, TRUE);
}

GtkWidget *
rps_key_card_new (const RpsSetup *setup, RpsSide side)
{
  RpsKeyCard *self = g_object_new (RPS_TYPE_KEY_CARD, NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);
  g_autofree char *name = rps_words_mention (&setup->players[side]);
  /* Translators: %s is a player’s name. */
  g_autofree char *title = g_strdup_printf (_ ("%s’s keys"), name);

  for (guint place = 0; place < setup->n_throws; place++)
    {
      RpsThrow thrown = rps_throw_at_place (place);
      const char digit[] = { rps_key_get_shared_digit (thrown, side, setup->n_throws), '\0' };
      GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
      GtkWidget *key =
          g_object_new (GTK_TYPE_LABEL, "label", digit, "halign", GTK_ALIGN_CENTER, NULL);

      gtk_widget_add_css_class (key, "key");
      gtk_box_append (GTK_BOX (column), rps_hand_icon_new (thrown, side));
      gtk_box_append (GTK_BOX (column), key);
      gtk_widget_set_tooltip_text (column, rps_words_throw (thrown));
      gtk_box_append (self->keys, column);
      g_string_append_printf (spoken, "%s%s %s", place > 0 ? ", " : "", rps_words_throw (thrown),
                              digit);
    }

  gtk_widget_add_css_class (GTK_WIDGET (self), side == RPS_SIDE_FIRST ? "left" : "right");
  rps_name_label_set (self->name, setup->players, side, 0.5f);
  rps_speech_set_name (self, title);
  rps_speech_set_description (self, spoken->str);

  return GTK_WIDGET (self);
}

void
rps_key_card_set_ready (RpsKeyCard *self, gboolean ready)
{
  gtk_widget_set_visible (self->ready, ready);
  rps_widget_set_class (self, "ready", ready);
}
