#include "net/invitation.h"

#include <glib/gi18n.h>

#include "model/module.h"
#include "net/reception.h"
#include "net/server-module.h"

/* News that can wait is gathered for so long, or a crowd's picks would each be told to all. */
#define GATHER_MS 100

struct _RpsInvitation
{
  GObject parent_instance;

  RpsGameManager *manager;
  RpsParty *party; /* the manager's */
  RpsReception *reception;

  const RpsServerModule *module; /* NULL until it is first opened */
  RpsServer *server;             /* NULL while it is closed, like the host */
  char *host;
  char *trouble;
  gboolean is_lonely;
  RpsGroupPhase phase; /* as the guests were last told */

  /* Timers, each 0 unless it runs. The first is on the model's clock. */
  guint waiting;
  guint gathering;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RpsInvitation, rps_invitation, G_TYPE_OBJECT)

static void
tell_now (RpsInvitation *self)
{
  rps_reception_forget_scenes (self->reception);
  g_clear_handle_id (&self->gathering, g_source_remove);
  if (self->server != NULL)
    self->module->wake (self->server, 0);
}

static void
on_gathered (gpointer self)
{
  RPS_INVITATION (self)->gathering = 0;
  tell_now (self);
}

static void
tell_soon (RpsInvitation *self)
{
  rps_reception_forget_scenes (self->reception);
  if (self->server != NULL && self->gathering == 0)
    self->gathering = g_timeout_add_once (GATHER_MS, on_gathered, self);
}

static void
on_shaking_changed (RpsInvitation *self, GParamSpec *spec, RpsReveal *reveal)
{
  if (rps_reveal_is_shaking (reveal))
    tell_now (self);
}

static void
on_decision_changed (RpsInvitation *self, RpsGroupGame *game)
{
  if (self->phase == rps_group_game_get_phase (game))
    tell_soon (self);
  else
    tell_now (self);
  self->phase = rps_group_game_get_phase (game);
}

static void
on_decision_begun (RpsInvitation *self, GParamSpec *spec, RpsGroupManager *group)
{
  g_signal_connect_object (rps_group_manager_get_game (group), "changed",
                           G_CALLBACK (on_decision_changed), self, G_CONNECT_SWAPPED);
  self->phase = RPS_GROUP_PICKING;
  tell_soon (self);
}

static void
on_dropped (RpsInvitation *self, guint guest)
{
  if (self->server != NULL)
    self->module->forget (self->server, guest);
}

static void
set_lonely (RpsInvitation *self, gboolean is_lonely)
{
  rps_clock_clear (rps_game_manager_get_parts (self->manager)->clock, &self->waiting);
  if (self->is_lonely == is_lonely)
    return;

  self->is_lonely = is_lonely;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_waited (gpointer self)
{
  RPS_INVITATION (self)->waiting = 0;
  set_lonely (self, TRUE);
}

static RpsAnswer
answer (const RpsGuestQuery *query, gpointer data)
{
  RpsInvitation *self = data;

  set_lonely (self, FALSE);

  /* Their own move is no news that can wait. */
  if (query->route == RPS_ROUTE_THROW || query->route == RPS_ROUTE_CALL)
    self->module->wake (self->server, query->guest);

  return rps_reception_answer (self->reception, query);
}

static RpsServer *
start_server (RpsInvitation *self, const char *host, guint16 port, GError **error)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (host);

  if (self->module == NULL)
    self->module = rps_module_load ("server", "rps_server_module", error);

  if (self->module == NULL)
    {
      g_prefix_error (error, "%s\n", _ ("A part of the game is missing. Please install it again."));
      return NULL;
    }

  return self->module->start (address, port, answer, self, error);
}

static void
rps_invitation_finalize (GObject *object)
{
  RpsInvitation *self = RPS_INVITATION (object);

  rps_reception_free (self->reception);
  g_object_unref (self->manager);
  g_free (self->trouble);

  G_OBJECT_CLASS (rps_invitation_parent_class)->finalize (object);
}

static void
rps_invitation_dispose (GObject *object)
{
  rps_invitation_close (RPS_INVITATION (object));

  G_OBJECT_CLASS (rps_invitation_parent_class)->dispose (object);
}

static void
rps_invitation_class_init (RpsInvitationClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rps_invitation_dispose;
  G_OBJECT_CLASS (klass)->finalize = rps_invitation_finalize;

  changed_signal = g_signal_new ("changed", RPS_TYPE_INVITATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rps_invitation_init (RpsInvitation *self)
{
}

static void
watch (RpsInvitation *self, gpointer object, const char *signal, GCallback handler)
{
  g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED);
}

RpsInvitation *
rps_invitation_new (RpsGameManager *manager)
{
  RpsInvitation *self = g_object_new (RPS_TYPE_INVITATION, NULL);
  const RpsParts *parts = rps_game_manager_get_parts (manager);

  self->manager = g_object_ref (manager);
  self->party = parts->party;
  self->reception = rps_reception_new (manager);

  watch (self, parts->reveal, "notify::moment", G_CALLBACK (tell_now));
  watch (self, parts->reveal, "notify::shaking", G_CALLBACK (on_shaking_changed));
  watch (self, parts->group, "notify::game", G_CALLBACK (on_decision_begun));
  watch (self, rps_group_manager_get_seating (parts->group), "changed", G_CALLBACK (tell_soon));
  watch (self, parts->seating, "changed", G_CALLBACK (tell_soon));
  watch (self, parts->turns, "notify::n-picks", G_CALLBACK (tell_soon));
  watch (self, parts->history, "notify::tournament", G_CALLBACK (tell_soon));
  watch (self, self->party, "changed", G_CALLBACK (tell_soon));
  watch (self, self->party, "dropped", G_CALLBACK (on_dropped));

  return self;
}

gboolean
rps_invitation_open (RpsInvitation *self, const char *host, guint16 port)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) networks = NULL;
  RpsServer *server = NULL;

  g_clear_pointer (&self->trouble, g_free);
  if (self->server != NULL && (*host == '\0' || g_str_equal (host, self->host)))
    {
      g_signal_emit (self, changed_signal, 0);
      return TRUE;
    }

  if (*host == '\0')
    networks = rps_networks_list (&error);
  if (networks != NULL)
    host = g_array_index (networks, RpsNetwork, 0).host;
  if (error == NULL)
    server = start_server (self, host, port, &error);

  if (server != NULL)
    {
      rps_invitation_close (self);
      self->server = server;
      self->host = g_strdup (host);
      self->waiting = rps_game_manager_get_parts (self->manager)
                          ->clock->add (RPS_INVITATION_LONELY_SECONDS * 1000, on_waited, self);
      rps_party_set_address (self->party, self->module->get_address (server));
    }
  else
    self->trouble = g_strdup (error->message);
  g_signal_emit (self, changed_signal, 0);

  return server != NULL;
}

void
rps_invitation_close (RpsInvitation *self)
{
  if (self->server == NULL)
    return;

  self->module->stop (g_steal_pointer (&self->server));
  g_clear_pointer (&self->host, g_free);
  g_clear_handle_id (&self->gathering, g_source_remove);
  set_lonely (self, FALSE);
  rps_party_set_address (self->party, NULL);
  g_signal_emit (self, changed_signal, 0);
}

const char *
rps_invitation_get_trouble (RpsInvitation *self)
{
  return self->trouble;
}

const char *
rps_invitation_get_host (RpsInvitation *self)
{
  return self->host;
}

gboolean
rps_invitation_is_lonely (RpsInvitation *self)
{
  return self->is_lonely;
}
