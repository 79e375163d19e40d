/* One HTTP request: whether it is let in, what it asks of the game, and what an answer looks like
 * as its reply. */
#pragma once

#include <microhttpd.h>

#include "net/gate.h"
#include "net/query.h"

typedef struct
{
  struct MHD_Connection *connection;
  RpsGate *gate;
  RpsPeer *peer;
  GString *text; /* the body so far */
  RpsGuestQuery query;
  guint status; /* 0 until there is a reply */
  struct MHD_Response *response;

  /* Only server.c uses these. */
  gpointer server;
  gboolean is_due;
  guint hold_timer;
} RpsExchange;

/* From its head. A request that is refused, or asks for a file, has its reply from the start. */
RpsExchange *rps_exchange_new (struct MHD_Connection *connection,
                               RpsPeer *peer,
                               RpsGate *gate,
                               const char *method,
                               const char *path);

void rps_exchange_free (RpsExchange *self);

/* FALSE if the body gets too long. */
gboolean rps_exchange_append (RpsExchange *self, const char *data, gsize size);

/* Once all of it has come. It is refused if its body is no good. */
void rps_exchange_finish (RpsExchange *self);

/* Makes the reply, unless @answer is a state that the guest has seen. Its body is taken. */
void rps_exchange_take_answer (RpsExchange *self, RpsAnswer answer);

/* Makes a reply with no body, and nothing that shows what kind of server this is. */
void rps_exchange_set_status (RpsExchange *self, guint status);

enum MHD_Result rps_exchange_send (RpsExchange *self);
