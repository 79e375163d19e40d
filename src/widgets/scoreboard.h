/* Both players' names and wins, the ties, and the lead, on the gauge or as a number. */
#pragma once

#include <adwaita.h>

#include "core/match.h"

#define RPS_TYPE_SCOREBOARD (rps_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (RpsScoreboard, rps_scoreboard, RPS, SCOREBOARD, AdwBin)

/* Follows the preference for a gauge or a number. */
void rps_scoreboard_bind (RpsScoreboard *self, GSettings *settings);

/* Shows the score after @n_rounds of @match. Pass FALSE for @glide when the match is another. */
void rps_scoreboard_show (RpsScoreboard *self,
                          const RpsMatch *match,
                          guint n_rounds,
                          gboolean glide);
