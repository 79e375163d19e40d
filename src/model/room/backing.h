/* Those who watch a tournament's match or a Rumble's final back a player, until it has had a round.
 * Whoever is knocked out backs their conqueror until they choose otherwise. How many were right
 * follows from the tournament as it stands, and nothing of it is saved. */

#pragma once

#include "model/play/session.h"

/* A match that has backers. It is all zeros if there is none, and holds until the model changes. */
typedef struct
{
  guint id;
  const RpsPlayer *players[RPS_N_SIDES];
  RpsSide winner;            /* as far as it has been shown */
  const RpsPairing *pairing; /* NULL in a Rumble */
} RpsContest;

/* The first is the one at @table, or for NULL the one that was played last. The second is the one
 * that can still be backed by those who see @table. */
RpsContest rps_backing_find (RpsSession *session, RpsTable *table);
RpsContest rps_backing_find_open (RpsSession *session, RpsTable *table);

/* Whether @guest can back it, since they are not in it. */
gboolean rps_backing_is_for (const RpsContest *contest, RpsGuest *guest);

/* RPS_SIDE_NEITHER if they back nobody. They may change their mind. */
RpsSide rps_backing_get (RpsSession *session, RpsGuest *guest, const RpsContest *contest);
void rps_backing_set (RpsGuest *guest, const RpsContest *contest, RpsSide side);

/* The table that @guest sees: their own, that of the one whom they back, or else the first. It may
 * be NULL. */
RpsTable *rps_backing_get_table (RpsSession *session, RpsGuest *guest);

/* Fills @best with those who backed the most winners, whether they are guests still or not, and
 * returns how many each got right. If that is 0, it is left empty. */
guint rps_backing_find_best (RpsParty *party, const RpsTournament *tournament, RpsRoster *best);
