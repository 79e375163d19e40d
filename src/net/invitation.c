#include "net/invitation.h"

#include <glib/gi18n.h>

#include "net/news.h"
#include "net/reception.h"
#include "net/server.h"
#include "system/module.h"

/* A page that is turned away asks again much sooner. */
#define CROWDED_MS 30000

struct _RpsInvitation
{
  GObject parent_instance;

  const RpsClock *clock;
  RpsParty *party;
  RpsReception *reception;
  RpsNews *news;

  const RpsServerModule *module; /* NULL until it is first opened */
  RpsServer *server;             /* NULL while it is closed, like the host */
  char *host;
  char *trouble;
  gboolean lacks_network; /* that is the trouble */
  gboolean can_move;      /* there was another network when it was last found to be cut off */
  gboolean is_lonely;

  /* Each is 0 unless it runs. The first two are timers on the model's clock. */
  guint waiting;
  guint crowding;
  guint watching;
};

enum
{
  PROP_HOST = 1,
  PROP_TROUBLE,
  PROP_LONELY,
  PROP_CROWDED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (RpsInvitation, rps_invitation, G_TYPE_OBJECT)

static void
wake (RpsInvitation *self, guint guest)
{
  if (self->server != NULL)
    self->module->wake (self->server, guest);
}

static void
on_parted (RpsInvitation *self, guint guest, RpsParting parting)
{
  if (self->server != NULL)
    self->module->forget (self->server, guest, parting);
}

static void
set_lonely (RpsInvitation *self, gboolean is_lonely)
{
  rps_clock_clear (self->clock, &self->waiting);
  if (self->is_lonely == is_lonely)
    return;

  self->is_lonely = is_lonely;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LONELY]);
}

static void
on_waited (gpointer self)
{
  RPS_INVITATION (self)->waiting = 0;
  set_lonely (self, TRUE);
}

static void
on_crowd_gone (gpointer self)
{
  RPS_INVITATION (self)->crowding = 0;
  g_object_notify_by_pspec (self, props[PROP_CROWDED]);
}

static void
set_crowded (RpsInvitation *self, gboolean is_crowded)
{
  gboolean was_crowded = self->crowding != 0;

  rps_clock_clear (self->clock, &self->crowding);
  if (is_crowded)
    self->crowding = self->clock->add (CROWDED_MS, on_crowd_gone, self);
  if (is_crowded != was_crowded)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_CROWDED]);
}

static RpsAnswer
answer (const RpsGuestQuery *query, gpointer data)
{
  RpsInvitation *self = data;
  RpsAnswer answer;

  /* A host who tries the link is one guest at most. Several come by way of a proxy. */
  if (!query->is_own || rps_party_count (self->party) > 1)
    set_lonely (self, FALSE);

  /* Their own move is no news that can wait. */
  if (rps_route_is_move (query->route))
    self->module->wake (self->server, query->guest);

  answer = rps_reception_answer (self->reception, query);
  if (query->route == RPS_ROUTE_JOIN && query->is_crowding && answer.body != NULL)
    set_crowded (self, TRUE);

  return answer;
}

/* @trouble is taken, and may be NULL. */
static void
set_trouble (RpsInvitation *self, char *trouble)
{
  g_autofree char *before = self->trouble;

  self->trouble = trouble;
  if (g_strcmp0 (trouble, before) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TROUBLE]);
}

/* Returns the trouble. */
static char *
look_elsewhere (RpsInvitation *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) networks = rps_networks_list (&error);
  g_autofree char *network =
      networks != NULL ? rps_network_dup_name (&g_array_index (networks, RpsNetwork, 0)) : NULL;

  self->can_move = networks != NULL;
  if (networks == NULL)
    return g_strdup (error->message);
  if (self->server == NULL)
    /* Translators: %s is a network, such as “Wi-Fi: 192.168.1.23”. */
    return g_strdup_printf (_ ("There is a network now (%s)."), network);

  /* Translators: %s is a network, such as “Wi-Fi: 192.168.1.23”. */
  return g_strdup_printf (
      _ ("The network has changed (%s). Guests need a new code, and keep their seats."), network);
}

static void
follow_networks (gpointer data)
{
  RpsInvitation *self = data;

  if (self->server != NULL)
    rps_party_set_cut_off (self->party, !rps_networks_have (self->host));
  if (self->server != NULL || self->lacks_network)
    set_trouble (self, self->server == NULL || rps_party_is_cut_off (self->party)
                           ? look_elsewhere (self)
                           : NULL);
  g_signal_emit_by_name (self, "networks-changed");
}

static void
stop_server (RpsInvitation *self)
{
  self->module->stop (g_steal_pointer (&self->server));
  g_clear_pointer (&self->host, g_free);
  set_lonely (self, FALSE);
  set_crowded (self, FALSE);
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
rps_invitation_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsInvitation *self = RPS_INVITATION (object);

  if (id == PROP_LONELY || id == PROP_CROWDED)
    g_value_set_boolean (value, id == PROP_LONELY ? self->is_lonely : self->crowding != 0);
  else
    g_value_set_string (value, id == PROP_HOST ? self->host : self->trouble);
}

static void
rps_invitation_finalize (GObject *object)
{
  RpsInvitation *self = RPS_INVITATION (object);

  g_object_unref (self->news);
  rps_reception_free (self->reception);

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
  G_OBJECT_CLASS (klass)->get_property = rps_invitation_get_property;
  G_OBJECT_CLASS (klass)->dispose = rps_invitation_dispose;
  G_OBJECT_CLASS (klass)->finalize = rps_invitation_finalize;

  props[PROP_HOST] = g_param_spec_string ("host", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_TROUBLE] = g_param_spec_string ("trouble", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_LONELY] = g_param_spec_boolean ("lonely", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_CROWDED] = g_param_spec_boolean ("crowded", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  g_signal_new ("networks-changed", RPS_TYPE_INVITATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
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
rps_invitation_new (RpsParty *party, RpsLobby *lobby, RpsSession *session, RpsHistory *history)
{
  RpsInvitation *self = g_object_new (RPS_TYPE_INVITATION, NULL);

  self->clock = rps_history_get_clock (history);
  self->party = party;
  self->reception = rps_reception_new (party, lobby, session, history);
  self->news = rps_news_new (party, lobby, session, history);
  watch (self, self->news, "due", G_CALLBACK (wake));
  g_signal_connect_swapped (self->news, "changed", G_CALLBACK (rps_reception_forget_scenes),
                            self->reception);
  watch (self, party, "parted", G_CALLBACK (on_parted));

  return self;
}

gboolean
rps_invitation_open (RpsInvitation *self, const char *host, guint16 port)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) networks = NULL;
  RpsServer *server = NULL;

  if (self->watching == 0)
    self->watching = rps_networks_watch (follow_networks, self);

  if (*host == '\0' && (self->server == NULL || rps_party_is_cut_off (self->party)) &&
      (networks = rps_networks_list (&error)) != NULL)
    host = g_array_index (networks, RpsNetwork, 0).host;
  self->lacks_network = error != NULL;
  if (*host != '\0' && g_strcmp0 (host, self->host) != 0)
    server = start_server (self, host, port, &error);

  g_object_freeze_notify (G_OBJECT (self));
  if (server != NULL)
    {
      if (self->server != NULL)
        stop_server (self);
      self->server = server;
      self->host = g_strdup (host);
      self->waiting = self->clock->add (RPS_INVITATION_LONELY_SECONDS * 1000, on_waited, self);
      rps_party_set_address (self->party, self->module->get_address (server));
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HOST]);
    }

  /* The same trouble again is news too: it is the answer to Try Again. */
  if (error != NULL)
    {
      set_trouble (self, g_strdup (error->message));
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TROUBLE]);
    }
  else
    follow_networks (self);
  g_object_thaw_notify (G_OBJECT (self));

  return error == NULL;
}

void
rps_invitation_close (RpsInvitation *self)
{
  g_clear_handle_id (&self->watching, g_source_remove);
  set_trouble (self, NULL);
  if (self->server == NULL)
    return;

  stop_server (self);
  rps_party_set_address (self->party, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HOST]);
}

const char *
rps_invitation_get_trouble (RpsInvitation *self)
{
  return self->trouble;
}

const char *
rps_invitation_get_remedy (RpsInvitation *self)
{
  return rps_party_is_cut_off (self->party) && self->can_move ? _ ("New Code") : _ ("Try Again");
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

gboolean
rps_invitation_is_crowded (RpsInvitation *self)
{
  return self->crowding != 0;
}

void
rps_invitation_let_crowd_in (RpsInvitation *self)
{
  if (self->server != NULL)
    self->module->widen (self->server);
  set_crowded (self, FALSE);
}
