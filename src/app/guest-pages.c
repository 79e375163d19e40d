#include "app/guest-pages.h"

#include <glib/gi18n.h>

#include "views/group/group-view.h"
#include "views/guests/lobby-view.h"
#include "views/name-view.h"
#include "views/start/start-view.h"
#include "widgets/controls/toast.h"

struct _RpsGuestPages
{
  GObject parent_instance;

  GtkApplication *application;
  GtkWindow *window;
  RpsNavigator *navigator;
  RpsParty *party;

  RpsInvitation *invitation;
  RpsLobby *lobby;
  char host[RPS_HOST_SIZE]; /* from --listen, which holds for later invitations too */
  guint16 port;
  guint inhibition; /* GTK's cookie, or 0 */
  gboolean has_guests;
};

G_DEFINE_FINAL_TYPE (RpsGuestPages, rps_guest_pages, G_TYPE_OBJECT)

static void
show_lobby (RpsGuestPages *self)
{
  gpointer view = rps_navigator_get_view (self->navigator);

  /* Back is to lead to the game, even if the lobby was on the way to that. */
  if (!RPS_IS_LOBBY_VIEW (view) && !RPS_IS_NAME_VIEW (view))
    rps_navigator_drop (self->navigator, RPS_PAGE_LOBBY);
  rps_navigator_push (self->navigator, RPS_PAGE_LOBBY);
}

static void
activate_guests (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpsGuestPages *self = data;

  if (rps_party_get_address (self->party) == NULL)
    rps_invitation_open (self->invitation, self->host, self->port);
  show_lobby (self);
}

/* Only this leaves the address that the host has asked for, once that has gone. */
static void
activate_new_code (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpsGuestPages *self = data;

  rps_invitation_open (self->invitation, rps_networks_have (self->host) ? self->host : "",
                       self->port);
  show_lobby (self);
}

static void
activate_agree (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  rps_party_agree (RPS_GUEST_PAGES (data)->party);
}

static void
activate_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpsSession *session = rps_navigator_get_model (RPS_GUEST_PAGES (data)->navigator)->session;

  rps_session_set_paused (session, !rps_session_is_paused (session));
}

/* If it cannot be played again, the lobby has the reason. */
static void
activate_play_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpsGuestPages *self = data;

  if (!rps_session_is_under_way (rps_navigator_get_model (self->navigator)->session) &&
      !rps_lobby_play_again (self->lobby))
    activate_guests (NULL, NULL, self);
}

static void
activate_let_in (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  rps_invitation_let_crowd_in (RPS_GUEST_PAGES (data)->invitation);
}

static void
activate_invite (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpsGuestPages *self = data;
  gpointer view = rps_navigator_get_view (self->navigator);

  if (RPS_IS_START_VIEW (view))
    rps_start_view_plan (view, self->lobby);
  else if (RPS_IS_GROUP_VIEW (view) && !rps_group_view_plan (view, self->lobby))
    return;

  activate_guests (NULL, NULL, self);

  /* The lobby has the game and the list from now on. */
  if (rps_party_get_address (self->party) != NULL)
    rps_navigator_drop (self->navigator, RPS_PAGE_GROUP);
}

static void
activate_end (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpsGuestPages *self = data;

  rps_invitation_close (self->invitation);
  rps_navigator_drop (self->navigator, RPS_PAGE_LOBBY);
  rps_toast_show (self->navigator, _ ("The invitation has ended"), 0);
}

static void
keep_awake (RpsGuestPages *self, gboolean has_guests)
{
  if (self->has_guests == has_guests)
    return;

  self->has_guests = has_guests;
  if (has_guests)
    self->inhibition = gtk_application_inhibit (
        self->application, self->window,
        GTK_APPLICATION_INHIBIT_IDLE | GTK_APPLICATION_INHIBIT_SUSPEND, _ ("Guests are playing"));
  else if (self->inhibition != 0)
    gtk_application_uninhibit (self->application, self->inhibition);
}

static void
on_party_changed (RpsGuestPages *self)
{
  GAction *end = g_action_map_lookup_action (G_ACTION_MAP (self->window), "end-invitation");

  g_simple_action_set_enabled (G_SIMPLE_ACTION (end), rps_party_get_address (self->party) != NULL);
  keep_awake (self, rps_party_has_guests (self->party));
}

static void
rps_guest_pages_class_init (RpsGuestPagesClass *klass)
{
}

static void
rps_guest_pages_init (RpsGuestPages *self)
{
}

/* The window is going, so it is shown nothing more. */
static void
on_unrealize (RpsGuestPages *self)
{
  g_signal_handlers_disconnect_by_data (self->party, self);
  rps_invitation_close (self->invitation);
  keep_awake (self, FALSE);
}

RpsGuestPages *
rps_guest_pages_new (RpsNavigator *navigator, RpsInvitation *invitation)
{
  static const GActionEntry actions[] = {
    { "invite", activate_invite },       { "guests", activate_guests },
    { "new-code", activate_new_code },   { "agree", activate_agree },
    { "let-crowd-in", activate_let_in }, { "end-invitation", activate_end },
    { "pause", activate_pause },         { "play-again", activate_play_again },
  };
  RpsGuestPages *self = g_object_new (RPS_TYPE_GUEST_PAGES, NULL);

  self->window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (navigator)));
  self->application = gtk_window_get_application (self->window);
  self->navigator = navigator;
  self->party = rps_navigator_get_model (navigator)->party;
  self->invitation = invitation;
  self->lobby = rps_navigator_get_model (navigator)->lobby;

  g_action_map_add_action_entries (G_ACTION_MAP (self->window), actions, G_N_ELEMENTS (actions),
                                   self);
  g_signal_connect_object (self->window, "unrealize", G_CALLBACK (on_unrealize), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->party, "notify::address", G_CALLBACK (on_party_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->party, "guests-changed", G_CALLBACK (on_party_changed), self,
                           G_CONNECT_SWAPPED);
  on_party_changed (self);

  return self;
}

void
rps_guest_pages_open (RpsGuestPages *self, const char *host, guint16 port)
{
  if (rps_invitation_open (self->invitation, host, port) && *host != '\0')
    {
      g_strlcpy (self->host, host, sizeof self->host);
      self->port = port;
    }
  show_lobby (self);
}
