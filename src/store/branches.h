/* A tournament is never overwritten: what has happened to it elsewhere is merged into the file's
 * copy. If that would cost either of them a result, both are kept, as branches of one tag.
 *
 * It is for this folder's own use, in a transaction. */

#pragma once

#include "store/tournaments.h"

/* Whether the match with this identity and outcome, in SQL, has been taken back, and stands in no
 * other branch. */
#define RPS_SQL_IS_TAKEN_BACK(uid, outcome)                                                        \
  "ifnull((SELECT max(reversals % 2) AND min(reversals % 2 OR s.outcome NOT IN (" outcome          \
  ", 'open', 'early')) "                                                                           \
  "FROM scores s WHERE match = " uid "), false)"

/* Who now has the place on this side, "first" or "second", of the match with this identity. */
#define RPS_SQL_ENTRANT(side, uid)                                                                 \
  "(SELECT ifnull(person, 0) FROM scores s JOIN entrants e USING (tournament) "                    \
  "WHERE match = " uid " AND e.id = s." side " ORDER BY naming DESC)"

/* Saves one that is being played. If another instance has decided the pairing of its latest match
 * first, that match is left out of it. FALSE if the file has more of it, or something else. */
gboolean rps_branches_save (RpsStore *store, const RpsTournament *tournament);

/* Merges @branches, which are all that the file has of one tag and any number of others with the id
 * 0, as far as they can be. The outcome does not depend on which of them were in the file. */
void rps_branches_merge (RpsStore *store, GPtrArray *branches);

/* Has the branches of @tag follow their people and hear of their matches, and then has the matches
 * follow them. Returns whether a branch has changed. */
gboolean rps_branches_tidy (RpsStore *store, gint64 tag);

/* Both are for each tag that @select gives. The first merges its branches, and tidies them too. */
void rps_branches_merge_all (RpsStore *store, const char *select);
void rps_branches_tidy_all (RpsStore *store, const char *select);
