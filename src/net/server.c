#include "net/server.h"

#include "net/daemon.h"
#include "net/exchange.h"

#define USUAL_PORT 8737

/* Enough for a few tabs. A connection that was lost while it was held goes unnoticed, and counts.
 */
#define MAX_HELD_PER_GUEST 4

/* How many queries are answered before the daemon looks at the time again. */
#define BATCH 4

/* Every query is suspended as it comes, and answered from the main loop. So the game is never asked
 * from inside libmicrohttpd, and sending replies in rps_server_wake() cannot change the game. */
struct _RpsServer
{
  char *address;
  RpsGate *gate;
  RpsDaemon *daemon;

  RpsAnswerFunc answer;
  gpointer data;
  gboolean is_answering;
  gboolean has_ended;

  GQueue suspended; /* of RpsExchange, the oldest first */
  GQueue due;       /* those of them that are to be answered, for the first time or again */
};

static void
make_due (RpsServer *self, RpsExchange *request)
{
  if (!request->is_due)
    g_queue_push_tail (&self->due, request);
  request->is_due = TRUE;
}

static void
clear_due (RpsServer *self, RpsExchange *request)
{
  if (request->is_due)
    g_queue_remove (&self->due, request);
  request->is_due = FALSE;
}

/* Resumes a request that has its reply, so that the daemon sends it. */
static void
release (RpsServer *self, RpsExchange *request)
{
  clear_due (self, request);
  g_queue_remove (&self->suspended, request);
  g_clear_handle_id (&request->hold_timer, g_source_remove);
  MHD_resume_connection (request->connection);
}

static void
release_with_status (RpsServer *self, RpsExchange *request, guint status)
{
  rps_exchange_set_status (request, status);
  release (self, request);
}

static void
on_hold_over (gpointer data)
{
  RpsExchange *request = data;
  RpsServer *self = request->server;

  release_with_status (self, request, MHD_HTTP_NOT_MODIFIED);
  rps_daemon_schedule (self->daemon);
}

static void
hold (RpsServer *self, RpsExchange *request)
{
  RpsExchange *oldest = NULL;
  guint n_held = 0;

  for (GList *link = self->suspended.tail; link != NULL; link = link->prev)
    {
      RpsExchange *other = link->data;

      if (other->query.is_held && other->query.guest == request->query.guest)
        {
          oldest = other;
          n_held++;
        }
    }

  if (n_held == MAX_HELD_PER_GUEST)
    release_with_status (self, oldest, MHD_HTTP_NOT_MODIFIED);

  request->query.is_held = TRUE;
  request->server = self;
  request->hold_timer = g_timeout_add_once (RPS_SERVER_HOLD_SECONDS * 1000, on_hold_over, request);
}

static RpsAnswer
ask (RpsServer *self, RpsExchange *request)
{
  RpsGuestQuery *query = &request->query;
  RpsAnswer answer;

  if (query->guest == 0 && rps_route_is_move (query->route))
    return (RpsAnswer){ MHD_HTTP_FORBIDDEN };

  query->is_crowding = rps_peer_is_crowded (request->peer);

  self->is_answering = TRUE;
  answer = self->answer (query, self->data);
  self->is_answering = FALSE;

  return answer;
}

static void
answer_request (RpsServer *self, RpsExchange *request)
{
  clear_due (self, request);
  rps_exchange_take_answer (request, ask (self, request));

  if (request->status != 0)
    release (self, request);
  else if (!request->query.is_held)
    hold (self, request);
}

static gboolean
answer_some (gpointer data)
{
  RpsServer *self = data;
  guint count;

  for (count = 0; count < BATCH && self->due.length > 0; count++)
    answer_request (self, g_queue_peek_head (&self->due));

  return count > 0;
}

/* libmicrohttpd calls this for the head, for each part of the body, for the end, and on resuming.
 */
static enum MHD_Result
handle (void *data,
        struct MHD_Connection *connection,
        const char *path,
        const char *method,
        const char *version,
        const char *part,
        size_t *part_size,
        void **context)
{
  RpsServer *self = data;
  RpsExchange *request = *context;

  if (request == NULL)
    {
      *context = request =
          rps_exchange_new (connection, rps_daemon_get_peer (connection), self->gate, method, path);

      /* A reply at this point closes the connection, with the body unread. */
      return request->status >= MHD_HTTP_BAD_REQUEST ? rps_exchange_send (request) : MHD_YES;
    }

  if (*part_size > 0)
    {
      gboolean fits = rps_exchange_append (request, part, *part_size);

      *part_size = 0;
      return fits ? MHD_YES : MHD_NO;
    }

  rps_daemon_renew (self->daemon, connection);

  if (request->status == 0 && self->has_ended)
    rps_exchange_set_status (request, MHD_HTTP_GONE);
  if (request->status == 0)
    rps_exchange_finish (request);
  if (request->status != 0)
    return rps_exchange_send (request);

  MHD_suspend_connection (connection);
  g_queue_push_tail (&self->suspended, request);
  make_due (self, request);

  return MHD_YES;
}

RpsServer *
rps_server_new (GInetAddress *host,
                guint16 port,
                RpsAnswerFunc answer,
                gpointer data,
                GError **error)
{
  static const RpsDaemonFuncs funcs = { handle, (GDestroyNotify) rps_exchange_free, answer_some };
  g_autofree char *name = g_inet_address_to_string (host);
  g_autoptr (RpsServer) self = g_new0 (RpsServer, 1);

  if (port == 0)
    port = USUAL_PORT;

  self->answer = answer;
  self->data = data;
  self->gate = rps_gate_new (host);
  self->daemon = rps_daemon_new (host, &port, self->gate, &funcs, self, error);
  if (self->daemon == NULL)
    return NULL;

  self->address = g_uri_join (G_URI_FLAGS_NONE, "http", NULL, name, port,
                              rps_gate_get_root (self->gate), NULL, NULL);

  return g_steal_pointer (&self);
}

void
rps_server_free (RpsServer *self)
{
  g_return_if_fail (!self->is_answering);

  self->has_ended = TRUE;
  while (self->suspended.length > 0)
    release_with_status (self, g_queue_peek_head (&self->suspended), MHD_HTTP_GONE);

  if (self->daemon != NULL)
    {
      rps_daemon_flush (self->daemon);
      rps_daemon_free (self->daemon);
    }

  rps_gate_free (self->gate);
  g_free (self->address);
  g_free (self);
}

const char *
rps_server_get_address (RpsServer *self)
{
  return self->address;
}

void
rps_server_wake (RpsServer *self, guint guest)
{
  g_autoptr (GPtrArray) woken = g_ptr_array_new ();

  for (GList *link = self->suspended.head; link != NULL; link = link->next)
    {
      RpsExchange *request = link->data;

      if (request->query.is_held && (guest == 0 || request->query.guest == guest))
        {
          make_due (self, request);
          g_ptr_array_add (woken, request);
        }
    }

  if (self->is_answering || woken->len == 0)
    return;

  for (guint i = 0; i < woken->len; i++)
    if (((RpsExchange *) woken->pdata[i])->is_due)
      answer_request (self, woken->pdata[i]);

  rps_daemon_flush (self->daemon);
}

void
rps_server_forget (RpsServer *self, guint guest, guint parting)
{
  rps_gate_forget (self->gate, guest, parting);

  for (GList *link = self->suspended.head; link != NULL; link = link->next)
    {
      RpsExchange *request = link->data;

      if (request->query.guest == guest)
        {
          request->query.guest = 0;
          request->query.parting = parting;
          make_due (self, request);
        }
    }

  rps_daemon_schedule (self->daemon);
}

void
rps_server_widen (RpsServer *self)
{
  rps_gate_widen (self->gate);
}
