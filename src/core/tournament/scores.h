/* Puts the matches of a tournament on its record, and takes them back. Any number of them can be
 * under way at once. */

#pragma once

#include "core/tournament/tournament.h"

/* The score of the match with this identity, or NULL. */
const RpsScore *rps_scores_find (const RpsTournament *tournament, gint64 match);

/* Whether the tournament has @match as it is now or, before its first round, waits for it. */
gboolean rps_scores_agree (const RpsTournament *tournament, const RpsMatch *match, gint64 uid);

/* Takes note of @match as far as it has got, and may be told again after each round. FALSE if that
 * changes nothing. */
gboolean rps_scores_record (RpsTournament *tournament, const RpsMatch *match, gint64 uid);

/* The score that @match has if it is played for @pairing, which is between its two people. */
RpsScore rps_scores_make (const RpsTournament *tournament,
                          const RpsPairing *pairing,
                          const RpsMatch *match,
                          gint64 uid);

/* Makes @score the latest step, in place of any of the same match. */
void rps_scores_put (RpsTournament *tournament, RpsScore score);

/* Takes back the latest match of the last pairing, and returns its identity, or 0 if there is none.
 */
gint64 rps_scores_take_back (RpsTournament *tournament);

/* Reverses that. FALSE if it can no longer count, as when one of its players has played since, and
 * then @tournament is to be dropped. */
gboolean rps_scores_restore (RpsTournament *tournament, gint64 match);

/* The pairing after the next, with RPS_NOBODY for whoever depends on how that ends. FALSE if there
 * is none, or even the pairing depends on it. */
gboolean rps_scores_foresee (const RpsTournament *tournament, RpsPairing *pairing);

/* Draws the consequences of any change, and returns whether there were any. Someone who has a match
 * to come withdraws if they are forgotten or have a second place, and a match that can no longer
 * count is finished early. Both are steps, so no later change of the people reverses them. */
gboolean rps_scores_settle (RpsTournament *tournament);
