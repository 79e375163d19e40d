#include "app/party-bar.h"

#include <glib/gi18n.h>

#include "text/guests/party-words.h"
#include "widgets/speech.h"

struct _RpsPartyBar
{
  GtkBox parent_instance;

  GtkLabel *notice;
  GtkButton *button;

  RpsNavigator *navigator;
  RpsInvitation *invitation;
};

typedef struct
{
  char *text; /* NULL if all is well */
  const char *label;
  const char *action;
} News;

G_DEFINE_FINAL_TYPE (RpsPartyBar, rps_party_bar, GTK_TYPE_BOX)

/* A Rumble is not recorded, so only someone who asks for a seat cannot wait until it is over. */
static gboolean
can_claims_wait (RpsPartyBar *self)
{
  RpsModel *model = rps_navigator_get_model (self->navigator);

  for (guint i = 0; i < rps_party_count (model->party); i++)
    if (rps_guest_wants_seat (rps_party_get (model->party, i)))
      return FALSE;

  return rps_navigator_shows (self->navigator, RPS_PAGE_STAGE) &&
         rps_session_get_rumble (model->session) != NULL &&
         rps_session_is_under_way (model->session);
}

/* The lobby shows the network and who is away in its own way. */
static News
find_news (RpsPartyBar *self)
{
  RpsModel *model = rps_navigator_get_model (self->navigator);
  gboolean is_in_lobby = rps_navigator_shows (self->navigator, RPS_PAGE_LOBBY);
  gboolean hides_claims = can_claims_wait (self);
  char *claims;

  if (rps_invitation_is_crowded (self->invitation))
    return (News){
      g_strdup (_ (
          "More guests want to join from one address, as happens behind a router of their own.")),
      _ ("Let Them In"), "win.let-crowd-in"
    };
  if (rps_navigator_shows (self->navigator, RPS_PAGE_NAME))
    return (News){ NULL };
  if (rps_party_is_cut_off (model->party) && !is_in_lobby)
    return (News){ g_strdup (rps_invitation_get_trouble (self->invitation)),
                   rps_invitation_get_remedy (self->invitation), "win.new-code" };
  if (rps_party_can_agree (model->party) && !hides_claims)
    return (News){ rps_party_words_claims (model->party), _ ("Agree to All"), "win.agree" };
  if (is_in_lobby)
    return (News){ NULL };

  claims = hides_claims ? NULL : rps_party_words_claims (model->party);

  return (News){ claims != NULL ? claims : rps_party_words_missed (model->party, model->session),
                 _ ("Guests"), "win.guests" };
}

static void
update (RpsPartyBar *self)
{
  News news = find_news (self);
  g_autofree char *text = news.text;
  gboolean is_new = g_strcmp0 (text, gtk_label_get_text (self->notice)) != 0;

  /* The next press would be for something that they have not read. */
  if (is_new && gtk_widget_has_focus (GTK_WIDGET (self->button)))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);

  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  gtk_label_set_text (self->notice, text != NULL ? text : "");
  if (text == NULL)
    return;

  gtk_button_set_label (self->button, news.label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), news.action);
  if (is_new)
    rps_speech_say (self, text);
}

static void
rps_party_bar_class_init (RpsPartyBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "banner");
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/app/party-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsPartyBar, notice);
  gtk_widget_class_bind_template_child (widget_class, RpsPartyBar, button);
}

static void
rps_party_bar_init (RpsPartyBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
watch (RpsPartyBar *self, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

/* The window is going, and its views with it. */
static void
on_unrealize (RpsPartyBar *self)
{
  RpsModel *model = rps_navigator_get_model (self->navigator);

  g_signal_handlers_disconnect_by_data (self->invitation, self);
  g_signal_handlers_disconnect_by_data (model->lobby, self);
  g_signal_handlers_disconnect_by_data (model->session, self);
}

void
rps_party_bar_watch (RpsPartyBar *self, RpsNavigator *navigator, RpsInvitation *invitation)
{
  self->navigator = navigator;
  self->invitation = invitation;
  watch (self, navigator, "moved");
  watch (self, invitation, "notify");
  watch (self, rps_navigator_get_model (navigator)->lobby, "changed");
  watch (self, rps_navigator_get_model (navigator)->session, "stepped");
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self)), "unrealize",
                           G_CALLBACK (on_unrealize), self, G_CONNECT_SWAPPED);
}
