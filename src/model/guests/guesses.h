/* Guests guess the winners of a tournament's matches. A guess belongs to its pairing, so how many
 * were right follows from the tournament as it stands. Nothing of it is saved. */

#pragma once

#include "core/tournament/tournament.h"
#include "model/guests/party.h"

/* A number for the pairing that @guest can guess, which is the next until it has had a round,
 * unless they are in it. It is 0 if there is none, and for NULL. */
guint rps_guesses_get_open (RpsGuest *guest, const RpsTournament *tournament);

/* Whom @guest guessed in the pairing that had the latest round, or RPS_SIDE_NEITHER. */
RpsSide rps_guesses_get_last (RpsGuest *guest, const RpsTournament *tournament);

/* RPS_SIDE_NEITHER until they have guessed it. They may change their mind. */
RpsSide rps_guesses_get (RpsGuest *guest, guint pairing);
void rps_guesses_set (RpsGuest *guest, guint pairing, RpsSide side);

/* Fills @best with those who guessed the most winners, and returns how many each got right. If that
 * is 0, it is left empty. */
guint rps_guesses_find_best (RpsParty *party, const RpsTournament *tournament, RpsRoster *best);
