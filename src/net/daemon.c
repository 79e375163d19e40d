#include "net/daemon.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <netinet/in.h>
#include <unistd.h>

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
  RpsGate *gate;
  GQueue connections; /* the earliest deadline first */

  const RpsDaemonFuncs *funcs;
  gpointer data;
};

/* If it fails, errno says why. GSocket would not tell a foreign address from other failures. */
static int
listen_on (GInetAddress *host, guint16 port)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new (host, port);
  struct sockaddr_storage native;
  const int yes = 1;
  int fd, cause;

  g_socket_address_to_native (address, &native, sizeof native, NULL);
  fd = socket (native.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  if (fd < 0)
    return -1;

  /* The last invitation's connections linger for a minute, and must not keep the port. */
  setsockopt (fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);

  /* Otherwise ::ffff:0.0.0.0 would stand for every address. */
  if (native.ss_family == AF_INET6)
    setsockopt (fd, IPPROTO_IPV6, IPV6_V6ONLY, &yes, sizeof yes);

  if (bind (fd, (struct sockaddr *) &native, g_socket_address_get_native_size (address)) == 0 &&
      listen (fd, SOMAXCONN) == 0)
    return fd;

  cause = errno;
  close (fd);
  errno = cause;

  return -1;
}

static guint16
get_port (int fd)
{
  struct sockaddr_storage native;
  socklen_t length = sizeof native;
  g_autoptr (GSocketAddress) address = NULL;

  getsockname (fd, (struct sockaddr *) &native, &length);
  address = g_socket_address_new_from_native (&native, length);

  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address));
}

static void
set_error (GError **error, GInetAddress *host, int cause)
{
  g_autofree char *name = g_inet_address_to_string (host);

  if (cause == EADDRNOTAVAIL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 /* Translators: %s is a network address, such as 192.168.1.23. */
                 _ ("%s is not an address of this computer."), name);
  else
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause),
                 /* Translators: the first %s is a network address, and the second the system's
                  * reason. */
                 _ ("Guests cannot be invited to %s: %s"), name, g_strerror (cause));
}

static int
open_listener (GInetAddress *host, guint16 *port, GError **error)
{
  int fd;

  /* The kernel would bind these, but neither is one address of this computer. */
  if (g_inet_address_get_is_any (host) || g_inet_address_get_is_multicast (host))
    {
      set_error (error, host, EADDRNOTAVAIL);
      return -1;
    }

  fd = listen_on (host, *port);
  if (fd < 0)
    fd = listen_on (host, 0);

  if (fd < 0)
    set_error (error, host, errno);
  else
    *port = get_port (fd);

  return fd;
}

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

  return rps_gate_has_room (self->gate, address) ? MHD_YES : MHD_NO;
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
      connection->peer = rps_gate_connect (self->gate, address);
      connection->socket =
          MHD_get_connection_info (mhd_connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
      start_deadline (self, connection);
    }
  else
    {
      g_queue_unlink (&self->connections, &connection->link);
      rps_gate_disconnect (self->gate, connection->peer);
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
rps_daemon_new (GInetAddress *host,
                guint16 *port,
                RpsGate *gate,
                const RpsDaemonFuncs *funcs,
                gpointer data,
                GError **error)
{
  static GSourceFuncs source_funcs = { .dispatch = dispatch };
  g_autoptr (GSource) source = g_source_new (&source_funcs, sizeof (RpsDaemon));
  RpsDaemon *self = (RpsDaemon *) source;
  int listener = open_listener (host, port, error);

  if (listener < 0)
    return NULL;

  self->gate = gate;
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
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           _ ("The system has too little memory or too many open files."));
      return NULL;
    }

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
