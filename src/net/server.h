/* Serves the guests' page under a fresh secret, on one address, from the main loop. It knows HTTP,
 * tokens and limits, and nothing of the game: each query goes to a function.
 *
 * A guest's query for the state is held for as long as the answer is the one they have seen. */
#pragma once

#include <gio/gio.h>

#include "net/query.h"

/* A held query is let go after so long, so a page that is awake asks at least this often. */
#define RPS_SERVER_HOLD_SECONDS 10

typedef struct _RpsServer RpsServer;

/* @port is only preferred: if it is taken, another is used. For 0 the usual one is preferred. */
RpsServer *rps_server_new (GInetAddress *host,
                           guint16 port,
                           RpsAnswerFunc answer,
                           gpointer data,
                           GError **error);

/* Tells those who are held that it has ended, and stops listening. */
void rps_server_free (RpsServer *self);

/* "http://192.168.1.23:8737/kqmxzrtpwb/" */
const char *rps_server_get_address (RpsServer *self);

/* Asks again for each held query of @guest, or for 0 of everyone, and sends what is new before it
 * returns. From inside an RpsAnswerFunc, it does so just after that. */
void rps_server_wake (RpsServer *self, guint guest);

/* Makes a stranger of @guest, whose queries then carry @parting. It may be called from inside an
 * RpsAnswerFunc. */
void rps_server_forget (RpsServer *self, guint guest, guint parting);

/* Lets any number of guests join from each address that has its share of them now. */
void rps_server_widen (RpsServer *self);

/* These functions, as the module "server" exports them. See system/module.h. */
typedef struct
{
  RpsServer *(*start) (GInetAddress *host,
                       guint16 port,
                       RpsAnswerFunc answer,
                       gpointer data,
                       GError **error);
  void (*stop) (RpsServer *server);
  const char *(*get_address) (RpsServer *server);
  void (*wake) (RpsServer *server, guint guest);
  void (*forget) (RpsServer *server, guint guest, guint parting);
  void (*widen) (RpsServer *server);
} RpsServerModule;

extern const RpsServerModule rps_server_module;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsServer, rps_server_free)
