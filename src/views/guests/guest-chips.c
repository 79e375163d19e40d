#include "views/guests/guest-chips.h"

#include <glib/gi18n.h>

#include "text/guests/party-words.h"
#include "text/words.h"
#include "widgets/drawing/face.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* In characters. A longer word is broken. */
#define WIDEST_WORD 12
#define LONGEST_UNBROKEN 8

/* A long name wraps between its words, and is never cut short. */
static int
measure_name (const char *name)
{
  g_auto (GStrv) words = g_strsplit_set (name, " -", -1);
  glong widest =
      g_utf8_strlen (name, -1) <= LONGEST_UNBROKEN ? MAX (g_utf8_strlen (name, -1), 4) : 4;

  for (guint i = 0; words[i] != NULL; i++)
    widest = MAX (widest, g_utf8_strlen (words[i], -1));

  return (int) MIN (widest, WIDEST_WORD);
}

static void
show_tag (GtkLabel *label)
{
  RpsGuest *guest = g_object_get_data (G_OBJECT (label), "guest");
  const char *name = rps_words_player (rps_guest_get_player (guest));
  const char *tag = rps_party_words_tag (guest);
  g_autofree char *spoken = tag != NULL ? rps_words_value (name, tag) : g_strdup (name);

  gtk_label_set_text (label, tag != NULL ? tag : "");
  gtk_widget_set_visible (GTK_WIDGET (label), tag != NULL);
  rps_speech_set_name (gtk_widget_get_ancestor (GTK_WIDGET (label), GTK_TYPE_BUTTON), spoken);
  rps_widget_set_class (gtk_widget_get_ancestor (GTK_WIDGET (label), GTK_TYPE_BUTTON), "away",
                        rps_guest_is_away (guest) || rps_guest_is_watching (guest));
}

/* Whoever only asks for a seat, or has left theirs, cannot have it. */
static void
show_remote (GtkWidget *button, GParamSpec *spec, RpsGuest *guest)
{
  g_autofree char *name = rps_words_mention (rps_guest_get_player (guest));
  /* Translators: two buttons. The remote lets the guest %s choose, start and pause games. */
  g_autofree char *label = g_strdup_printf (
      rps_guest_has_remote (guest) ? _ ("Take the Remote from %s") : _ ("Give the Remote to %s"),
      name);

  if (g_strcmp0 (label, gtk_widget_get_tooltip_text (button)) != 0)
    gtk_widget_set_tooltip_text (button, label);
  rps_speech_set_name (button, label);
  rps_widget_set_class (button, "held", rps_guest_has_remote (guest));
  gtk_widget_set_visible (button, rps_guest_has_remote (guest) || (!rps_guest_wants_seat (guest) &&
                                                                   !rps_guest_is_gone (guest)));
}

static GtkWidget *
new_remote_button (RpsGuest *guest)
{
  GtkWidget *button = rps_icon_button_new ("remote-symbolic", "");

  gtk_widget_add_css_class (button, "remove");
  gtk_widget_set_valign (button, GTK_ALIGN_FILL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", rps_guest_get_id (guest));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "lobby.remote");
  g_signal_connect_object (guest, "notify", G_CALLBACK (show_remote), button, G_CONNECT_SWAPPED);
  show_remote (button, NULL, guest);

  return button;
}

static GtkWidget *
new_chip (gpointer guest, gpointer data)
{
  const RpsPlayer *person = rps_guest_get_player (guest);
  GtkWidget *name = rps_wrapping_label_new (rps_words_player (person), "", FALSE);
  GtkWidget *tag = rps_wrapping_label_new ("", "small quiet", FALSE);
  GtkWidget *lines = rps_box_new (GTK_ORIENTATION_VERTICAL, 0, name, tag, NULL);
  GtkWidget *face = rps_box_new (GTK_ORIENTATION_HORIZONTAL, 0, rps_face_new (person), lines, NULL);
  GtkWidget *remove = rps_remove_button_new (person, "lobby.remove", rps_guest_get_id (guest));
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, "hexpand", TRUE, NULL);
  GtkWidget *box =
      rps_box_new (GTK_ORIENTATION_HORIZONTAL, 0, button, new_remote_button (guest), remove, NULL);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child", box, NULL);

  g_object_set (lines, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set (name, "width-chars", MIN (measure_name (person->name), WIDEST_WORD - 1),
                "max-width-chars", measure_name (person->name), NULL);
  gtk_label_set_width_chars (GTK_LABEL (tag), 4);
  /* Tab goes by the middle of each, which must be at one height. */
  gtk_widget_set_valign (remove, GTK_ALIGN_FILL);
  gtk_widget_add_css_class (box, "chip");
  gtk_widget_add_css_class (button, "guest");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", rps_guest_get_id (guest));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.guest");
  rps_speech_set_name (child, rps_words_player (person));

  g_object_set_data_full (G_OBJECT (tag), "guest", g_object_ref (guest), g_object_unref);
  g_signal_connect_object (guest, "notify", G_CALLBACK (show_tag), tag, G_CONNECT_SWAPPED);
  show_tag (GTK_LABEL (tag));

  return child;
}

static int
compare_ids (gconstpointer one, gconstpointer other, gpointer data)
{
  return (int) rps_guest_get_id ((RpsGuest *) other) - (int) rps_guest_get_id ((RpsGuest *) one);
}

/* Someone who has gone is shown only while a seat waits for them. */
static gboolean
belongs (gpointer guest, gpointer claims)
{
  gboolean has_claim = rps_guest_get_claim (guest) != RPS_CLAIM_NONE;

  return has_claim == GPOINTER_TO_INT (claims) && (has_claim || !rps_guest_is_outside (guest)) &&
         (!rps_guest_is_gone (guest) || rps_guest_is_playing (guest));
}

static void
filter_again (GtkFilter *filter)
{
  gtk_filter_changed (filter, GTK_FILTER_CHANGE_DIFFERENT);
}

void
rps_guest_chips_bind (GtkFlowBox *box, RpsParty *party, gboolean claims)
{
  GtkCustomFilter *filter = gtk_custom_filter_new (belongs, GINT_TO_POINTER (claims), NULL);
  g_autoptr (GtkSortListModel) guests = NULL;

  g_signal_connect_object (party, "guests-changed", G_CALLBACK (filter_again), filter,
                           G_CONNECT_SWAPPED);
  guests = gtk_sort_list_model_new (G_LIST_MODEL (gtk_filter_list_model_new (
                                        g_object_ref (G_LIST_MODEL (party)), GTK_FILTER (filter))),
                                    GTK_SORTER (gtk_custom_sorter_new (compare_ids, NULL, NULL)));
  gtk_flow_box_bind_model (box, G_LIST_MODEL (guests), new_chip, NULL, NULL);
  g_object_bind_property (guests, "n-items", box, "visible", G_BINDING_SYNC_CREATE);
}
