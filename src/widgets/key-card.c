#include "widgets/key-card.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/hand-icon.h"
#include "widgets/key-reader.h"
#include "widgets/name-label.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

GtkWidget *
rps_key_card_new (const RpsSetup *setup, RpsSide side)
{
  GtkWidget *keys = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *label = g_object_new (RPS_TYPE_NAME_LABEL, NULL);
  GtkWidget *ready =
      g_object_new (GTK_TYPE_LABEL, "label", _ ("Ready"), "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *box = rps_box_new (GTK_ORIENTATION_VERTICAL, 4, keys, label, ready, NULL);
  GtkWidget *self = g_object_new (ADW_TYPE_BIN, "css-name", "keycard", "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_GROUP, "child", box, NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);
  g_autofree char *name = rps_words_mention (&setup->players[side]);
  /* Translators: %s is a player’s name. */
  g_autofree char *title = g_strdup_printf (_ ("%s’s keys"), name);

  for (guint place = 0; place < setup->n_throws; place++)
    {
      RpsThrow thrown = rps_throw_at_place (place);
      const char digit[] = { rps_key_get_shared_digit (thrown, side, setup->n_throws), '\0' };
      GtkWidget *column =
          rps_box_new (GTK_ORIENTATION_VERTICAL, 2, rps_hand_icon_new (thrown, side),
                       rps_key_cap_new (digit), NULL);

      gtk_widget_set_tooltip_text (column, rps_words_throw (thrown));
      gtk_box_append (GTK_BOX (keys), column);
      g_string_append_printf (spoken, "%s%s %s", place > 0 ? ", " : "", rps_words_throw (thrown),
                              digit);
    }

  gtk_widget_add_css_class (self, side == RPS_SIDE_FIRST ? "left" : "right");
  gtk_widget_add_css_class (label, "heading");
  gtk_widget_add_css_class (ready, "heading");
  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_widget_set_direction (keys, GTK_TEXT_DIR_LTR); /* as on the keyboard */
  g_object_bind_property (ready, "visible", label, "visible", G_BINDING_INVERT_BOOLEAN);
  rps_speech_set_hidden (keys, TRUE);
  rps_name_label_set (RPS_NAME_LABEL (label), setup->players, side, 0.5f);
  rps_speech_set_name (self, title);
  rps_speech_set_description (self, spoken->str);

  return self;
}

void
rps_key_card_set_ready (GtkWidget *card, gboolean ready)
{
  gtk_widget_set_visible (gtk_widget_get_last_child (gtk_widget_get_first_child (card)), ready);
  rps_widget_set_class (card, "ready", ready);
}
