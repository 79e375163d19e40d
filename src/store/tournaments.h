/* The tournaments in the history. Each has its own copy of its scores, so it keeps its result
 * whatever becomes of the matches and the people. branches.h saves and merges them. */

#pragma once

#include "core/tournament/tournament.h"
#include "store/entry.h"

/* A tournament, as a list of them shows it. */
typedef struct
{
  gint64 id;
  gint64 tag;
  gint64 started; /* in seconds since 1970 */
  RpsSystem system;
  guint n_entrants;
  gboolean is_over;
  gboolean gives_title;           /* not if another of its branches gives it to the same person */
  RpsPlayer players[RPS_N_SIDES]; /* who are up next, or else the champion as the first */
} RpsTournamentBrief;

/* Fills @tournament with the one that has this @id, or for 0 the last one. FALSE if there is none,
 * it is invalid, or all of its people are forgotten. */
gboolean rps_tournaments_load (RpsStore *store, gint64 id, RpsTournament *tournament);

/* The RpsEntry of the tournament with this @tag. */
GPtrArray *rps_tournaments_load_matches (RpsStore *store, gint64 tag);

/* An array of RpsTournamentBrief, the last one first. With a @champion, only their titles. */
GArray *rps_tournaments_list (RpsStore *store, const RpsPlayer *champion);

/* Makes an earlier tournament the last one, which is the one that is played. */
void rps_tournaments_resume (RpsStore *store, gint64 id);

/* The rest is for this folder's own use, in a transaction. */

/* As rps_tournaments_load(), but just as it is stored. */
gboolean rps_tournaments_read (RpsStore *store, gint64 id, RpsTournament *tournament);

/* All the valid RpsTournament with this @tag, as they are stored, the last one first. */
GPtrArray *rps_tournaments_read_branches (RpsStore *store, gint64 tag);

/* Writes @tournament in place of the one with its id. If that is 0, it is added and given one. */
void rps_tournaments_write (RpsStore *store, RpsTournament *tournament);
