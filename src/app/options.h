/* The command line's options. Reading them needs no display, and saves nothing. */
#pragma once

#include <gio/gio.h>

#include "core/tournament.h"

/* Where the options lead. */
typedef enum
{
  RPS_DESTINATION_ANY,
  RPS_DESTINATION_MATCH,
  RPS_DESTINATION_TOURNAMENT, /* the last one, or else a new one */
  RPS_DESTINATION_NEW_TOURNAMENT,
  RPS_DESTINATION_EGGS,
  RPS_DESTINATION_RACE,
} RpsDestination;

typedef struct
{
  gboolean has_seed;
  guint32 seed;

  RpsDestination destination;
  RpsSetup setup; /* for a match: complete but for the seed */
  RpsTournament
      tournament; /* undrawn, and maybe short of people; its roster also names the ships */
} RpsOptions;

void rps_options_add_to (GApplication *application);

/* The words that --opponent takes besides the opponents' own ids. */
#define RPS_OPTION_FRIEND "friend"
#define RPS_OPTION_COMPUTER "computer" /* the opponent that was chosen last */

/* Reads what GApplication collected in @dict. What was left out comes from @settings. */
gboolean rps_options_read (RpsOptions *options,
                           GVariantDict *dict,
                           GSettings *settings,
                           GError **error);
