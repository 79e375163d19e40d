/* The command line's options. Reading them needs no display, and saves nothing. */
#pragma once

#include <gio/gio.h>

#include "core/match.h"

typedef struct
{

  gboolean has_seed;
  guint32 seed;

  /* Whether a match was asked for. Its setup is complete but for the seed. */
  gboolean has_setup;
  RpsSetup setup;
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
