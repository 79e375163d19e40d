/* libmicrohttpd in GLib's main loop, with no thread. It lets connections in, and ends those that
 * take too long. It shares the loop fairly with the window, however much comes. */
#pragma once

#include <microhttpd.h>

#include "net/gate.h"

/* A connection has so long to send a whole request, and as long again to be given the reply. */
#define RPS_DAEMON_DEADLINE_SECONDS 15

typedef struct _RpsDaemon RpsDaemon;

typedef struct
{
  MHD_AccessHandlerCallback handle;
  GDestroyNotify free_request; /* for what @handle keeps with a request */

  /* Does a little of what @handle has put off, and says whether there was any. It is called
   * only from the main loop, and never from inside libmicrohttpd. */
  gboolean (*work) (gpointer data);
} RpsDaemonFuncs;

/* Listens on @host alone. If @port cannot be had, it is changed to one that can. @gate and @funcs
 * must outlive it. An error names the cause for the user. */
RpsDaemon *rps_daemon_new (GInetAddress *host,
                           guint16 *port,
                           RpsGate *gate,
                           const RpsDaemonFuncs *funcs,
                           gpointer data,
                           GError **error);

/* No connection may be suspended. */
void rps_daemon_free (RpsDaemon *self);

/* Has the main loop call @work, and send the replies of resumed connections. */
void rps_daemon_schedule (RpsDaemon *self);

/* The same, but the replies are sent before it returns. */
void rps_daemon_flush (RpsDaemon *self);

/* Starts the deadline anew, once a whole request has come. */
void rps_daemon_renew (RpsDaemon *self, struct MHD_Connection *connection);

RpsPeer *rps_daemon_get_peer (struct MHD_Connection *connection);
