#include "views/guests/guest-chips.h"

#include "text/party-words.h"
#include "text/words.h"
#include "widgets/face.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define CHIP_KEY "rps-chip"

/* What a chip was made for. */
typedef struct
{
  guint id;
  RpsPlayer person;
  GtkWidget *tag;
  GtkWidget *button;
} Chip;

static GtkWidget *
new_chip (const RpsGuest *guest)
{
  Chip *chip = g_new0 (Chip, 1);
  GtkWidget *name = rps_wrapping_label_new (rps_words_player (&guest->person), "", FALSE);
  GtkWidget *tag = rps_wrapping_label_new ("", "small quiet", FALSE);
  GtkWidget *lines = rps_box_new (GTK_ORIENTATION_VERTICAL, 0, name, tag, NULL);
  GtkWidget *face =
      rps_box_new (GTK_ORIENTATION_HORIZONTAL, 0, rps_face_new (&guest->person), lines, NULL);
  GtkWidget *remove = rps_remove_button_new (&guest->person, "lobby.remove", guest->id);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, "hexpand", TRUE, NULL);
  GtkWidget *box = rps_box_new (GTK_ORIENTATION_HORIZONTAL, 0, button, remove, NULL);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child", box, NULL);

  *chip = (Chip){ guest->id, guest->person, tag, button };
  g_object_set_data_full (G_OBJECT (child), CHIP_KEY, chip, g_free);
  g_object_set (lines, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set (name, "width-chars", 4, "max-width-chars", 7, "wrap", FALSE, "ellipsize",
                PANGO_ELLIPSIZE_MIDDLE, NULL);
  gtk_label_set_width_chars (GTK_LABEL (tag), 4);

  /* Tab goes by the middle of each, which must be at one height. */
  gtk_widget_set_valign (remove, GTK_ALIGN_FILL);
  gtk_widget_add_css_class (box, "chip");
  gtk_widget_add_css_class (button, "guest");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", guest->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.guest");
  gtk_widget_set_tooltip_text (button, rps_words_player (&guest->person));
  rps_speech_set_name (child, rps_words_player (&guest->person));

  return child;
}

static const Chip *
get_chip (gpointer child)
{
  return g_object_get_data (child, CHIP_KEY);
}

static void
remove_stale (GtkFlowBox *box, RpsParty *party, gboolean agreed)
{
  GtkWidget *next = gtk_widget_get_first_child (GTK_WIDGET (box));

  for (GtkWidget *child; (child = next) != NULL;)
    {
      const RpsGuest *guest = rps_party_get_guest (party, get_chip (child)->id);

      next = gtk_widget_get_next_sibling (child);
      if (guest == NULL || guest->is_agreed != agreed ||
          !g_str_equal (guest->person.name, get_chip (child)->person.name))
        gtk_flow_box_remove (box, child);
    }
}

static void
show_tag (const Chip *chip, const char *tag)
{
  const char *name = rps_words_player (&chip->person);
  g_autofree char *spoken = tag != NULL ? rps_words_value (name, tag) : g_strdup (name);

  gtk_label_set_text (GTK_LABEL (chip->tag), tag != NULL ? tag : "");
  gtk_widget_set_visible (chip->tag, tag != NULL);
  rps_speech_set_name (chip->button, spoken);
}

guint
rps_guest_chips_show (GtkFlowBox *box, RpsParty *party, gboolean agreed)
{
  const GPtrArray *guests = rps_party_get_guests (party);
  int n_chips = 0;

  remove_stale (box, party, agreed);
  for (guint i = guests->len; i-- > 0;)
    {
      const RpsGuest *guest = guests->pdata[i];
      gpointer child = gtk_flow_box_get_child_at_index (box, n_chips);

      if (guest->is_agreed != agreed)
        continue;

      if (child == NULL || get_chip (child)->id != guest->id)
        gtk_flow_box_insert (box, child = new_chip (guest), n_chips);
      show_tag (get_chip (child), rps_party_words_tag (party, guest));
      n_chips++;
    }
  gtk_widget_set_visible (GTK_WIDGET (box), n_chips > 0);

  return n_chips;
}
