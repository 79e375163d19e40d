/* Recorded games: on each line a person's throws, a space, then the throws that they faced. */
#pragma once

#include "core/round.h"

/* Shared by the commands that score recorded games. The early rounds are about as many as a real
 * match has. */
#define RPS_EARLY_ROUNDS 20
#define RPS_RECORDING_CAVEAT                                                                       \
  "Recorded people cannot react: this shows how well it predicts, not how a match would end.\n"

/* Each game is a GArray of RpsRound, with the person first. There is at least one. An error names
 * the line. */
GPtrArray *rps_recording_parse (const char *text, gsize length, GError **error);
GPtrArray *rps_recording_load (const char *path, GError **error);

/* Whether these are one game between two people, seen from its two sides. */
gboolean rps_recording_is_pair (const GArray *game, const GArray *other);
