#include "app/guest-pages.h"

#include <glib/gi18n.h>

#include "model/shown.h"
#include "text/party-words.h"
#include "views/group/decision-view.h"
#include "views/group/group-view.h"
#include "views/guests/guest-view.h"
#include "views/guests/lobby-view.h"
#include "views/match/match-view.h"
#include "views/start/start-view.h"
#include "views/tournament/standings-view.h"
#include "widgets/toast.h"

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
  guint viewed;             /* the id of the guest whose view was opened last, or 0 */
  guint inhibition;         /* GTK's cookie, or 0 */
  gboolean has_guests;
  gboolean has_claims;
};

G_DEFINE_FINAL_TYPE (RpsGuestPages, rps_guest_pages, G_TYPE_OBJECT)

static void
show_lobby (RpsGuestPages *self)
{
  gpointer view = rps_navigator_get_view (self->navigator);

  rps_lobby_view_watch (rps_navigator_prepare (self->navigator, RPS_TYPE_LOBBY_VIEW), self->lobby,
                        self->invitation);

  /* Back is to lead to the game, even if the lobby was on the way to that. */
  if (!RPS_IS_LOBBY_VIEW (view) && !RPS_IS_GUEST_VIEW (view))
    rps_navigator_drop (self->navigator, RPS_TYPE_LOBBY_VIEW);
  rps_navigator_push (self->navigator, RPS_TYPE_LOBBY_VIEW);
}

static void
activate_guests (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpsGuestPages *self = data;

  if (rps_party_get_address (self->party) == NULL)
    rps_invitation_open (self->invitation, self->host, 0);
  show_lobby (self);
}

static void
activate_invite (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpsGuestPages *self = data;
  gpointer view = rps_navigator_get_view (self->navigator);

  if ((RPS_IS_START_VIEW (view) && !rps_start_view_plan (view, self->lobby)) ||
      (RPS_IS_GROUP_VIEW (view) && !rps_group_view_plan (view, self->lobby)))
    return;

  activate_guests (NULL, NULL, self);
}

static void
activate_guest (GSimpleAction *action, GVariant *id, gpointer data)
{
  RpsGuestPages *self = data;
  const RpsGuest *guest = rps_party_get_guest (self->party, g_variant_get_uint32 (id));

  if (guest == NULL)
    return;

  self->viewed = guest->id;
  rps_guest_view_set_guest (rps_navigator_prepare (self->navigator, RPS_TYPE_GUEST_VIEW),
                            self->lobby, guest);
  rps_navigator_push (self->navigator, RPS_TYPE_GUEST_VIEW);
}

static void
activate_back_to_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpsNavigator *navigator = RPS_GUEST_PAGES (data)->navigator;
  RpsGameManager *manager = rps_navigator_get_manager (navigator);

  if (rps_shown_get_decision (manager) != NULL)
    rps_navigator_push (navigator, RPS_TYPE_DECISION_VIEW);
  else if (rps_shown_get_match (manager) != NULL)
    rps_navigator_return (navigator, RPS_TYPE_MATCH_VIEW);
  else if (rps_history_get_tournament (rps_game_manager_get_parts (manager)->history) != NULL)
    rps_navigator_return (navigator, RPS_TYPE_STANDINGS_VIEW);
}

static void
activate_end (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  RpsGuestPages *self = data;

  rps_invitation_close (self->invitation);
  rps_navigator_drop (self->navigator, RPS_TYPE_LOBBY_VIEW);
  rps_toast_show (self->navigator, _ ("The invitation has ended"), 0);
}

/* In any other view, the game that they have goes on. */
static void
on_moving (RpsGuestPages *self, RpsView *view)
{
  RpsShow show = rps_party_get_show (self->party);

  if (RPS_IS_MATCH_VIEW (view))
    show = RPS_SHOW_MATCH;
  else if (RPS_IS_DECISION_VIEW (view))
    show = RPS_SHOW_DECISION;
  else if (RPS_IS_STANDINGS_VIEW (view))
    show = RPS_SHOW_TOURNAMENT;
  else if (RPS_IS_START_VIEW (view) || RPS_IS_GROUP_VIEW (view))
    show = RPS_SHOW_NOTHING;
  rps_party_set_show (self->party, show);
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
  g_autofree char *claims = rps_party_words_claims (self->party);
  gpointer view = rps_navigator_get_view (self->navigator);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (end), rps_party_get_address (self->party) != NULL);
  keep_awake (self, rps_party_get_guests (self->party)->len > 0);

  if (claims != NULL && !self->has_claims && !RPS_IS_LOBBY_VIEW (view))
    rps_toast_show (self->navigator, claims, 0);
  self->has_claims = claims != NULL;

  if (self->viewed != 0 && rps_party_get_guest (self->party, self->viewed) == NULL)
    {
      self->viewed = 0;
      rps_navigator_drop (self->navigator, RPS_TYPE_GUEST_VIEW);
    }
}

static void
rps_guest_pages_finalize (GObject *object)
{
  g_object_unref (RPS_GUEST_PAGES (object)->lobby);
  g_object_unref (RPS_GUEST_PAGES (object)->invitation);

  G_OBJECT_CLASS (rps_guest_pages_parent_class)->finalize (object);
}

static void
rps_guest_pages_class_init (RpsGuestPagesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_guest_pages_finalize;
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
rps_guest_pages_new (RpsNavigator *navigator)
{
  static const GActionEntry actions[] = {
    { "invite", activate_invite },      { "guests", activate_guests },
    { "guest", activate_guest, "u" },   { "back-to-game", activate_back_to_game },
    { "end-invitation", activate_end },
  };
  RpsGuestPages *self = g_object_new (RPS_TYPE_GUEST_PAGES, NULL);
  RpsGameManager *manager = rps_navigator_get_manager (navigator);

  self->window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (navigator)));
  self->application = gtk_window_get_application (self->window);
  self->navigator = navigator;
  self->party = rps_game_manager_get_parts (manager)->party;
  self->invitation = rps_invitation_new (manager);
  self->lobby = rps_lobby_new (manager);

  g_action_map_add_action_entries (G_ACTION_MAP (self->window), actions, G_N_ELEMENTS (actions),
                                   self);
  g_signal_connect_object (navigator, "moving", G_CALLBACK (on_moving), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->window, "unrealize", G_CALLBACK (on_unrealize), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->party, "changed", G_CALLBACK (on_party_changed), self,
                           G_CONNECT_SWAPPED);
  on_party_changed (self);

  return self;
}

const char *
rps_guest_pages_follow (RpsGuestPages *self, const RpsOptions *options, const char **trouble)
{
  RpsShow game =
      options->request.company == RPS_COMPANY_TOURNAMENT ? RPS_SHOW_TOURNAMENT : RPS_SHOW_MATCH;
  gboolean is_open = rps_invitation_open (self->invitation, options->host, options->port);

  if (is_open && *options->host != '\0')
    g_strlcpy (self->host, options->host, sizeof self->host);
  rps_party_set_show (self->party, RPS_SHOW_NOTHING);
  rps_lobby_plan (self->lobby,
                  options->destination == RPS_DESTINATION_DECISION ? RPS_SHOW_DECISION : game,
                  &options->request);
  show_lobby (self);
  *trouble = rps_invitation_get_trouble (self->invitation);

  return is_open ? rps_party_get_address (self->party) : NULL;
}
