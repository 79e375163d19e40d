/* Whoever loses is out: the bracket, and the ranks that it gives.
 *
 * A bracket of @size lines has its pairings stage by stage, each from the top. So the final is at
 * @size − 2, and a pairing for third place comes after it. */
#pragma once

#include "core/tournament/pairing.h"

#define RPS_KNOCKOUT_MOST 100
#define RPS_KNOCKOUT_MOST_LINES 128
#define RPS_THIRD_PLACE_LEAST 4

RpsPairingStage rps_knockout_get_first_stage (guint size);

/* The index of the pairing at @row of @stage. */
guint rps_knockout_find (guint size, RpsPairingStage stage, guint row);

/* The index of the pairing that the winner of the one at @index goes to, which is not the final. */
guint rps_knockout_get_sequel (guint size, guint index);

/* Fills @pairings from who is on each of the @lines, and returns how many there are. */
guint rps_knockout_pair (const int *lines, guint size, gboolean third_place, RpsPairing *pairings);

/* Sends on whoever goes further from the pairing at @index, which has been settled. */
void rps_knockout_advance (RpsPairing *pairings, guint n_pairings, guint size, guint index);

/* The first pairing that is ready, with third place before the final, or RPS_NOBODY. */
int rps_knockout_choose_next (const RpsPairing *pairings, guint n_pairings);

/* Fills @standings, the best first. Those who go out in the same stage are level, but a leaver is
 * below them. Someone who left without playing is last. */
void rps_knockout_rank (const RpsPairing *pairings,
                        guint n_pairings,
                        guint n_entrants,
                        RpsStanding *standings);
