/* A server on the loopback, with the least of a game behind it. Anyone may join. The state is
 * {"guest": 1, "news": 0}, and a throw is news. */
#pragma once

#include "client.h"
#include "net/server.h"

typedef struct
{
  RpsServer *server;
  const char *address;

  guint news;
  guint n_guests;
  guint n_queries;
  guint n_asked_again; /* the queries that were held */
  char *languages;     /* of the last query */
} Stub;

Stub *stub_new (void);

/* The server may have been freed and set to NULL. */
void stub_free (Stub *self);

/* @data is a Stub. A join is answered with its own body, and a call makes a stranger of the caller.
 */
RpsAnswer stub_answer (const RpsGuestQuery *query, gpointer data);

/* A guest who has seen the state. @source may be NULL. */
Client *stub_join (Stub *self, const char *source);

/* Returns once the server holds @guest's query for the state. */
void stub_hold (Stub *self, Client *guest);

/* Checks that a throw of @guest's reaches their other tab. */
void stub_play (Stub *self, Client *guest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Stub, stub_free)
