/* A mode says when a match ends. Each is one row of the table in mode.c. */
#pragma once

#include "core/round.h"

typedef enum
{
  RPS_MODE_TUG_OF_WAR,
  RPS_MODE_ROUNDS,
  RPS_MODE_BEST_OF,
  RPS_MODE_DECIDER,
  RPS_MODE_FREE_PLAY,
  RPS_N_MODES
} RpsMode;

/* The lengths that a mode allows: from 1 to @max, in steps of @step.
 * A mode that has no length has zeros here, and its matches have length 0. */
typedef struct
{
  guint usual;
  guint max;
  guint step;
} RpsLengths;

/* The untranslated name that options and files use, such as "best-of". */
const char *rps_mode_get_id (RpsMode mode);
gboolean rps_mode_from_id (const char *id, RpsMode *mode);

RpsLengths rps_mode_get_lengths (RpsMode mode);
gboolean rps_mode_has_length (RpsMode mode);
gboolean rps_mode_allows_length (RpsMode mode, guint length);

/* FALSE if only the players end its matches. */
gboolean rps_mode_ends_by_itself (RpsMode mode);
gboolean rps_mode_is_decided (RpsMode mode, guint length, RpsTally tally);

/* The lead that always ends the match, or 0 if no lead does. */
guint rps_mode_get_winning_lead (RpsMode mode, guint length);

/* The wins that take the match however many the other player has, or 0 if no number does. */
guint rps_mode_get_wins_needed (RpsMode mode, guint length);
