#include "views/guests/doorway.h"

#include <glib/gi18n.h>

#include "text/guests/party-words.h"
#include "views/guests/code-card.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/label.h"
#include "widgets/speech.h"

struct _RpsDoorway
{
  GtkBox parent_instance;

  RpsCodeCard *code_card;
  RpsLabel *notice;
  GtkButton *retry_button;
  GtkWidget *network_section;
  AdwComboRow *network_row;
  GtkWidget *tools;
  GtkButton *door_button;

  RpsInvitation *invitation;
  RpsParty *party;
  GArray *networks; /* those on offer, or NULL */
};

G_DEFINE_FINAL_TYPE (RpsDoorway, rps_doorway, GTK_TYPE_BOX)

static char *
word_hint (const char *address)
{
  g_autoptr (GUri) uri = g_uri_parse (address, G_URI_FLAGS_NONE, NULL);

  /* Translators: %d is a port. Use the words that phones have in your language. */
  return g_strdup_printf (_ ("Can nobody get in?\n"
                             "• Phones must be on this computer’s Wi-Fi, not one for guests.\n"
                             "• A firewall or a VPN may be blocking port %d.\n"
                             "• On an iPhone, scan with the Camera app, not with Code Scanner.\n"
                             "• On Android, the browser may need the “Nearby devices” permission."),
                          g_uri_get_port (uri));
}

static char *
word_notice (RpsDoorway *self)
{
  const char *address = rps_party_get_address (self->party);
  g_autofree char *typed = address != NULL ? rps_party_words_address (address) : NULL;

  if (rps_invitation_get_trouble (self->invitation) != NULL)
    return g_strdup (rps_invitation_get_trouble (self->invitation));
  if (typed != NULL && rps_party_is_door_closed (self->party))
    /* Translators: %s is a web address. */
    return g_strdup_printf (
        _ ("The door is closed. Whoever loses their page can ask for their seat at %s"), typed);

  return address != NULL && rps_invitation_is_lonely (self->invitation) ? word_hint (address)
                                                                        : NULL;
}

static void
update (RpsDoorway *self)
{
  gboolean is_open = rps_party_get_address (self->party) != NULL;
  gboolean is_reached = is_open && !rps_party_is_cut_off (self->party);

  rps_label_take_text (self->notice, word_notice (self));
  gtk_button_set_label (self->door_button, rps_party_is_door_closed (self->party)
                                               ? _ ("Open the Door")
                                               : _ ("Close the Door"));
  gtk_button_set_label (self->retry_button, rps_invitation_get_remedy (self->invitation));
  gtk_widget_set_visible (GTK_WIDGET (self->retry_button), !is_reached);
  gtk_widget_set_visible (self->tools, is_reached);

  /* After choosing another network, every guest would have to scan again. */
  gtk_widget_set_visible (self->network_section,
                          self->networks != NULL &&
                              rps_party_count_inside (self->party, RPS_PRESENCE_HERE) < 2);
}

static void
offer_networks (RpsDoorway *self)
{
  g_autoptr (GArray) networks = rps_networks_list (NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) choices = NULL;
  guint selected = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; networks != NULL && i < networks->len; i++)
    {
      const RpsNetwork *network = &g_array_index (networks, RpsNetwork, i);
      g_autofree char *choice = rps_network_dup_name (network);

      g_strv_builder_add (builder, choice);
      if (g_strcmp0 (network->host, rps_invitation_get_host (self->invitation)) == 0)
        selected = i;
    }
  choices = g_strv_builder_end (builder);

  g_clear_pointer (&self->networks, g_array_unref);
  if (selected != GTK_INVALID_LIST_POSITION && networks->len > 1)
    {
      self->networks = g_array_ref (networks);
      rps_choice_offer (self->network_row, choices, selected, self);
    }
}

static void
on_networks_changed (RpsDoorway *self)
{
  offer_networks (self);
  update (self);
}

static void
on_invitation_changed (RpsDoorway *self)
{
  g_autofree char *notice = word_notice (self);

  on_networks_changed (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && notice != NULL)
    rps_speech_say (self, notice);
}

static void
on_network_chosen (RpsDoorway *self)
{
  RpsNetwork network =
      g_array_index (self->networks, RpsNetwork, adw_combo_row_get_selected (self->network_row));

  rps_invitation_open (self->invitation, network.host, 0);
}

static void
on_door_clicked (RpsDoorway *self)
{
  g_autofree char *speech = NULL;

  rps_party_set_door_closed (self->party, !rps_party_is_door_closed (self->party));
  speech = rps_doorway_dup_speech (self);
  rps_speech_say (self, speech);
}

static void
on_copy_clicked (RpsDoorway *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "view.copy", "s",
                              rps_party_get_address (self->party));
}

static void
rps_doorway_finalize (GObject *object)
{
  g_clear_pointer (&RPS_DOORWAY (object)->networks, g_array_unref);

  G_OBJECT_CLASS (rps_doorway_parent_class)->finalize (object);
}

static void
rps_doorway_class_init (RpsDoorwayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_doorway_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/guests/doorway.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsDoorway, code_card);
  gtk_widget_class_bind_template_child (widget_class, RpsDoorway, notice);
  gtk_widget_class_bind_template_child (widget_class, RpsDoorway, retry_button);
  gtk_widget_class_bind_template_child (widget_class, RpsDoorway, network_section);
  gtk_widget_class_bind_template_child (widget_class, RpsDoorway, network_row);
  gtk_widget_class_bind_template_child (widget_class, RpsDoorway, tools);
  gtk_widget_class_bind_template_child (widget_class, RpsDoorway, door_button);
  gtk_widget_class_bind_template_callback (widget_class, on_network_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_door_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
}

static void
rps_doorway_init (RpsDoorway *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_choice_show_as_title (self->network_row, _ ("Network"));
}

void
rps_doorway_watch (RpsDoorway *self, RpsInvitation *invitation, RpsParty *party)
{
  self->invitation = invitation;
  self->party = party;
  rps_code_card_watch (self->code_card, party);
  g_signal_connect_object (invitation, "notify", G_CALLBACK (on_invitation_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (invitation, "networks-changed", G_CALLBACK (on_networks_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (party, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (party, "guests-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  on_invitation_changed (self);
}

char *
rps_doorway_dup_speech (RpsDoorway *self)
{
  char *notice = word_notice (self);
  g_autofree char *address = NULL;

  if (notice != NULL || rps_party_get_address (self->party) == NULL)
    return notice;

  address = rps_party_words_address (rps_party_get_address (self->party));

  /* Translators: spoken. %s is a web address. */
  return g_strdup_printf (_ ("Guests can join at %s"), address);
}
