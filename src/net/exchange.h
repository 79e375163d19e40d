/* One HTTP request: whether it is let in, what it asks of the game, and what an answer looks like
 * as its reply. */
#pragma once

#include "net/keys.h"
#include "net/query.h"
#include "net/reply.h"

typedef struct
{
  struct MHD_Connection *connection;
  RpsPeer *peer;
  GString *text; /* the body so far */
  RpsGuestQuery query;
  RpsReply reply; /* its status is 0 until there is one */

  /* Only server.c uses these. */
  gpointer server;
  gboolean is_due;
  guint hold_timer;
} RpsExchange;

/* From its head. A request that is refused, or asks for a file, has its reply from the start. */
RpsExchange *rps_exchange_new (struct MHD_Connection *connection,
                               RpsPeer *peer,
                               RpsKeys *keys,
                               const char *method,
                               const char *path);

void rps_exchange_free (RpsExchange *self);

/* FALSE if the body gets too long. */
gboolean rps_exchange_append (RpsExchange *self, const char *data, gsize size);

/* Once all of it has come. It is refused if its body is no good. */
void rps_exchange_finish (RpsExchange *self, RpsKeys *keys);

/* Makes the reply, unless @answer is a state that the guest has seen. Its body is taken. */
void rps_exchange_take_answer (RpsExchange *self, RpsAnswer answer, RpsKeys *keys);
