/* Guests call the winners of a tournament's matches. A call belongs to its pairing, so how many
 * were right follows from the tournament as it stands. Nothing of it is saved. */
#pragma once

#include "model/party.h"

/* A number for the pairing that can be called, which is the next until it has had a round. It is 0
 * if there is none, and for NULL. */
guint rps_calls_get_open (RpsTournamentSeries *tournament);

/* Whom @guest called in the pairing that had the latest round, or RPS_SIDE_NEITHER. */
RpsSide rps_calls_get_last (const RpsGuest *guest, RpsTournamentSeries *tournament);

/* RPS_SIDE_NEITHER until they have called it. They may change their mind. */
RpsSide rps_calls_get (const RpsGuest *guest, guint pairing);
void rps_calls_set (RpsGuest *guest, guint pairing, RpsSide side);

/* Fills @best with those who called the most winners of the party's tournament, and returns how
 * many each got right. If that is 0, it is left empty. */
guint rps_calls_find_best (RpsParty *party, RpsRoster *best);
