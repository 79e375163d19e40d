/* Puts together two copies of a tournament that have gone their own ways: in two histories, in two
 * instances of the game, or in memory and in the file. */

#pragma once

#include "core/tournament/tournament.h"

/* Orders tournaments by their steps, alike on every machine. It is 0 if they have had the same,
 * whatever their people are called. */
int rps_merge_compare (const RpsTournament *one, const RpsTournament *other);

/* Whether @later has every result of @earlier and, if that was over, its ranks. Only what has been
 * taken back is excused. */
gboolean rps_merge_keeps_results (const RpsTournament *later, const RpsTournament *earlier);

/* Adds to @self what has happened in @other. FALSE, and nothing changes, if that would cost either
 * of them a result, or give one to someone else. The outcome has the same steps whichever of the
 * two is @self. */
gboolean rps_merge_add (RpsTournament *self, const RpsTournament *other);

/* Whether adding @other to @self would succeed and change nothing. */
gboolean rps_merge_covers (const RpsTournament *self, const RpsTournament *other);
