#include "views/guests/guests-button.h"

#include <glib/gi18n.h>

#include "text/guests/party-words.h"
#include "text/words.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

static GtkWidget *
new_button (void)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "guests-symbolic", "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *face = rps_box_new (GTK_ORIENTATION_HORIZONTAL, 2, icon, gtk_label_new (NULL), NULL);

  rps_speech_set_hidden (face, TRUE);

  return g_object_new (GTK_TYPE_BUTTON, "child", face, "action-name", "win.guests",
                       "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, "css-classes",
                       (const char *[]){ "guests", "slim", NULL }, NULL);
}

static void
describe (GtkWidget *button, RpsParty *party)
{
  g_autofree char *count =
      g_strdup_printf ("%u", rps_party_count_inside (party, RPS_PRESENCE_HERE));
  g_autofree char *claims = rps_party_words_claims (party);
  g_autofree char *status = rps_party_words_status (party);
  g_autofree char *name = rps_words_value (_ ("Show the Code"), status);

  gtk_label_set_text (
      GTK_LABEL (gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (button)))), count);
  rps_speech_set_name (button, name);
  if (g_strcmp0 (name, gtk_widget_get_tooltip_text (button)) != 0)
    gtk_widget_set_tooltip_text (button, name);
  rps_widget_set_class (button, "claims", claims != NULL);
}

static void
update (AdwBin *bin, RpsParty *party)
{
  gboolean is_open = rps_party_get_address (party) != NULL;

  if (is_open != (adw_bin_get_child (bin) != NULL))
    adw_bin_set_child (bin, is_open ? new_button () : NULL);
  if (is_open)
    describe (adw_bin_get_child (bin), party);
}

static void
on_address_changed (RpsParty *party, GParamSpec *spec, AdwBin *bin)
{
  update (bin, party);
}

void
rps_guests_button_attach (AdwBin *bin, RpsParty *party)
{
  g_signal_connect_object (party, "guests-changed", G_CALLBACK (update), bin, G_CONNECT_SWAPPED);
  g_signal_connect_object (party, "notify::address", G_CALLBACK (on_address_changed), bin,
                           G_CONNECT_DEFAULT);
  update (bin, party);
}
