/* Everyone against everyone: the order of play, and the table. */
#pragma once

#include "core/tournament/pairing.h"

#define RPS_LEAGUE_MOST 8

/* Fills @pairings with each two entrants once, and returns how many that is. */
guint rps_league_pair (guint n_entrants, RpsPairing *pairings);

/* Which of the @pairings to play after @last, which may be NULL, so that nobody plays twice in a
 * row if that can be avoided. RPS_NOBODY if none is open. */
int rps_league_choose_next (const RpsPairing *pairings, guint n_pairings, const RpsPairing *last);

/* Fills @table, the best first. It goes by wins, then by wins among those who are level on that,
 * and then by the lead in rounds. A play-off counts in no column, but its last pairing decides
 * who is first and who is second. A leaver is last, or in a play-off the last of those in it. */
void rps_league_rank (const RpsPairing *pairings,
                      guint n_pairings,
                      guint n_entrants,
                      RpsStanding *table);
