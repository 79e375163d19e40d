/* Of a tournament, only the rules and each entrant's place and absence are stored. Its progress and
 * its champion are derived from the matches that have its tag. */
#pragma once

#include "core/tournament/tournament.h"
#include "store/entry.h"

/* A tournament, as a list of them shows it. */
typedef struct
{
  gint64 tag;
  gint64 started; /* in seconds since 1970 */
  RpsSystem system;
  guint n_entrants;
  gboolean is_over;
  RpsPlayer players[RPS_N_SIDES]; /* who are up next, or else the champion as the first */
} RpsTournamentBrief;

/* In entrants.withdrawn, for someone who was forgotten or merged, and whom Undo has brought back.
 * They gave way in any pairing that later matches have passed by, and play in the rest. */
#define RPS_WAS_AWAY (-1)

/* Fills @tournament with the tournament that has this @tag, or for 0 the last one, as far as it has
 * been played. FALSE if there is none, it is invalid, or all of its people are forgotten. */
gboolean rps_tournaments_load (RpsStore *store, gint64 tag, RpsTournament *tournament);

/* The RpsEntry of the tournament with this @tag, in the order of play. */
GPtrArray *rps_tournaments_load_matches (RpsStore *store, gint64 tag);

/* An array of RpsTournamentBrief, the last one first. With a @champion, only their titles. */
GArray *rps_tournaments_list (RpsStore *store, const RpsPlayer *champion);

/* Makes an earlier tournament the last one, which is the one that is played. */
void rps_tournaments_resume (RpsStore *store, gint64 tag);

/* The rest is for this folder's own use, in a transaction. */

/* FALSE if the tag is there already. */
gboolean rps_tournaments_add (RpsStore *store, const RpsTournament *tournament);

/* Gives @place to @person, whoever had it. @withdrawn is as the table has it. */
void rps_tournaments_seat (RpsStore *store,
                           gint64 tag,
                           guint place,
                           const RpsPlayer *person,
                           int withdrawn);

/* What the table has in entrants.withdrawn for @entrant. */
int rps_tournaments_encode_absence (const RpsTournament *tournament, guint entrant);

/* A tournament has at most one open match: its latest, if that is for the next pairing. After an
 * undo or an import, this finishes any other early, since its result could overturn later ones. */
void rps_tournaments_finish_stale_matches (RpsStore *store);
