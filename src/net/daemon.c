#include "net/daemon.h"

#include <sys/socket.h>

/* GTK draws at this priority. Sources of one priority take turns, so neither starves the other. */
#define PRIORITY (G_PRIORITY_HIGH_IDLE + 20)

/* After working for a whole slice it rests, so that the sources of lower priority get a turn. */
#define SLICE_US 2000
#define REST_US 1000

/* A resumed connection needs a pass each to take its reply, to send the head and to send the body.
 */
#define FLUSH_PASSES 3

/* For the head of a request and that of its reply. */
#define CONNECTION_BYTES 8192

typedef struct
{
  GList link; /* in the daemon's queue */
  RpsPeer *peer;
  int socket;
  gint64 deadline;
} Connection;

struct _RpsDaemon
{
  GSource source;

  struct MHD_Daemon *mhd;
  int epoll;
  gpointer epoll_tag;
  RpsPeers *peers;
  GQueue connections; /* the earliest deadline first */

  const RpsDaemonFuncs *funcs;
  gpointer data;
};

static Connection *
get_connection (struct MHD_Connection *connection)
{
  return MHD_get_connection_info (connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void
start_deadline (RpsDaemon *self, Connection *connection)
{
  connection->deadline = g_get_monotonic_time () + RPS_DAEMON_DEADLINE_SECONDS * G_TIME_SPAN_SECOND;
  g_queue_push_tail_link (&self->connections, &connection->link);
}

static void
restart_deadline (RpsDaemon *self, Connection *connection)
{
  g_queue_unlink (&self->connections, &connection->link);
  start_deadline (self, connection);
}

/* libmicrohttpd's own timeout starts anew with every byte, so a slow client could stay for ever. */
static void
end_overdue (RpsDaemon *self, gint64 now)
{
  Connection *first;

  while ((first = g_queue_peek_head (&self->connections)) != NULL && first->deadline <= now)
    {
      /* libmicrohttpd notices, and closes it. */
      shutdown (first->socket, SHUT_RDWR);
      restart_deadline (self, first);
    }
}

/* At a limit of its own, libmicrohttpd would leave a client waiting, and not refuse it. */
static enum MHD_Result
on_accept (void *data, const struct sockaddr *address, socklen_t length)
{
  RpsDaemon *self = data;

  return rps_peers_have_room (self->peers, address) ? MHD_YES : MHD_NO;
}

static void
on_connection (void *data,
               struct MHD_Connection *mhd_connection,
               void **context,
               enum MHD_ConnectionNotificationCode code)
{
  RpsDaemon *self = data;
  Connection *connection = *context;

  if (code == MHD_CONNECTION_NOTIFY_STARTED)
    {
      const struct sockaddr *address =
          MHD_get_connection_info (mhd_connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;

      *context = connection = g_new0 (Connection, 1);
      connection->link.data = connection;
      connection->peer = rps_peers_connect (self->peers, address);
      connection->socket =
          MHD_get_connection_info (mhd_connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
      start_deadline (self, connection);
    }
  else
    {
      g_queue_unlink (&self->connections, &connection->link);
      rps_peers_disconnect (self->peers, connection->peer);
      g_clear_pointer (context, g_free);
    }
}

static void
on_completed (void *data,
              struct MHD_Connection *connection,
              void **request,
              enum MHD_RequestTerminationCode code)
{
  RpsDaemon *self = data;

  g_clear_pointer (request, self->funcs->free_request);
  rps_daemon_renew (self, connection);
}

/* With no timeouts set, it asks for one only if it has work left that epoll will not tell of. */
static gboolean
is_unfinished (RpsDaemon *self)
{
  MHD_UNSIGNED_LONG_LONG timeout;

  return MHD_get_timeout (self->mhd, &timeout) == MHD_YES;
}

static gboolean
has_events (RpsDaemon *self)
{
  GPollFD fd = { self->epoll, G_IO_IN };

  return g_poll (&fd, 1, 0) > 0;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  RpsDaemon *self = (RpsDaemon *) source;
  gint64 start = g_get_monotonic_time ();
  gboolean is_busy;
  Connection *first;

  end_overdue (self, start);

  do
    {
      MHD_run (self->mhd);
      is_busy = self->funcs->work (self->data) || is_unfinished (self) || has_events (self);
    }
  while (is_busy && g_get_monotonic_time () < start + SLICE_US);

  first = g_queue_peek_head (&self->connections);
  g_source_modify_unix_fd (source, self->epoll_tag, is_busy ? 0 : G_IO_IN);
  if (is_busy)
    g_source_set_ready_time (source, g_get_monotonic_time () + REST_US);
  else
    g_source_set_ready_time (source, first != NULL ? first->deadline : -1);

  return G_SOURCE_CONTINUE;
}

RpsDaemon *
rps_daemon_new (int listener, RpsPeers *peers, const RpsDaemonFuncs *funcs, gpointer data)
{
  static GSourceFuncs source_funcs = { .dispatch = dispatch };
  g_autoptr (GSource) source = g_source_new (&source_funcs, sizeof (RpsDaemon));
  RpsDaemon *self = (RpsDaemon *) source;

  self->peers = peers;
  self->funcs = funcs;
  self->data = data;

  /* clang-format off */
  self->mhd = MHD_start_daemon (
      MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_SUPPRESS_DATE_NO_CLOCK, 0,
      on_accept, self,
      funcs->handle, data,
      MHD_OPTION_LISTEN_SOCKET, listener,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t) CONNECTION_BYTES,
      MHD_OPTION_NOTIFY_CONNECTION, on_connection, self,
      MHD_OPTION_NOTIFY_COMPLETED, on_completed, self,
      MHD_OPTION_END);
  /* clang-format on */
  if (self->mhd == NULL)
    return NULL;

  self->epoll = MHD_get_daemon_info (self->mhd, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
  self->epoll_tag = g_source_add_unix_fd (source, self->epoll, G_IO_IN);
  g_source_set_static_name (source, "RpsDaemon");
  g_source_set_priority (source, PRIORITY);
  g_source_attach (source, NULL);

  return (RpsDaemon *) g_steal_pointer (&source);
}

void
rps_daemon_free (RpsDaemon *self)
{
  g_source_destroy (&self->source);
  MHD_stop_daemon (self->mhd);
  g_source_unref (&self->source);
}

void
rps_daemon_schedule (RpsDaemon *self)
{
  g_source_set_ready_time (&self->source, 0);
}

void
rps_daemon_flush (RpsDaemon *self)
{
  for (guint i = 0; i < FLUSH_PASSES; i++)
    MHD_run (self->mhd);

  rps_daemon_schedule (self);
}

void
rps_daemon_renew (RpsDaemon *self, struct MHD_Connection *connection)
{
  restart_deadline (self, get_connection (connection));
}

RpsPeer *
rps_daemon_get_peer (struct MHD_Connection *connection)
{
  return get_connection (connection)->peer;
}
