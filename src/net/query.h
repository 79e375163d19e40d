/* What a guest's page asks, with the HTTP taken off, and what it is answered. docs/protocol.md has
 * the members of each. */
#pragma once

#include <json-glib/json-glib.h>

typedef enum
{
  RPS_ROUTE_WORDS,
  RPS_ROUTE_STATE,
  RPS_ROUTE_JOIN,
  RPS_ROUTE_THROW,
  RPS_ROUTE_CALL,
  RPS_ROUTE_ME,
  RPS_ROUTE_LEAVE,
  RPS_ROUTE_REMOTE,
} RpsRoute;

#define RPS_N_ROUTES 8

static inline gboolean
rps_route_is_posted (RpsRoute route)
{
  return route != RPS_ROUTE_WORDS && route != RPS_ROUTE_STATE;
}

/* Whether only a guest can post it. */
static inline gboolean
rps_route_is_move (RpsRoute route)
{
  return rps_route_is_posted (route) && route != RPS_ROUTE_JOIN;
}

/* All of it is borrowed. */
typedef struct
{
  RpsRoute route;
  guint guest;           /* the id that its token stands for, or 0 for a stranger */
  const char *languages; /* Accept-Language as it came, or "" */
  JsonObject *body;      /* of a POST, with members of any type; otherwise NULL */
  gboolean is_held;      /* it has been answered before, with nothing new */
  gboolean is_crowding;  /* no more guests may join from its address */
  gboolean is_own;       /* it comes from this computer */
  guint parting;         /* of a stranger: why their token was forgotten, or 0 */
} RpsGuestQuery;

typedef struct
{
  guint status;
  JsonObject *body; /* or NULL; whoever gets the answer frees it */
  guint joined;     /* the id of a guest who is to be given their token, or 0 */
} RpsAnswer;

typedef RpsAnswer (*RpsAnswerFunc) (const RpsGuestQuery *query, gpointer data);
