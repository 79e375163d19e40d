/* The command line's options. Reading them needs no display, and saves nothing. */
#pragma once

#include <gio/gio.h>

#include "model/request.h"
#include "net/networks.h"

/* Where the options lead. */
typedef enum
{
  RPS_DESTINATION_ANY,
  RPS_DESTINATION_MATCH,
  RPS_DESTINATION_PUZZLE,
  RPS_DESTINATION_TOURNAMENT, /* the last one, or else a new one */
  RPS_DESTINATION_NEW_TOURNAMENT,
  RPS_DESTINATION_DECISION,
  RPS_DESTINATION_RUMBLE,
  RPS_DESTINATION_EGGS,
  RPS_DESTINATION_RACE,
} RpsDestination;

typedef struct
{
  gboolean has_seed;
  guint32 seed;

  RpsDestination destination;
  RpsRequest request; /* its roster also names the ships */
  RpsDay day;         /* of the puzzle */

  /* With guests, the destination is what the lobby starts. */
  gboolean invites;
  char host[RPS_HOST_SIZE]; /* an IP address, or "" */
  guint16 port;             /* or 0 */
} RpsOptions;

void rps_options_add_to (GApplication *application);

/* Reads what GApplication collected in @dict. @settings say what a length is checked against when
 * the mode is left out. */
gboolean rps_options_read (RpsOptions *options,
                           GVariantDict *dict,
                           GSettings *settings,
                           GError **error);
