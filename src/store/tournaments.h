/* Only a tournament's draw is stored, and who has withdrawn. Its progress and its champion are
 * derived from the matches that have its tag. */
#pragma once

#include "core/tournament.h"
#include "store/store.h"

typedef struct
{
  gint64
      tag; /* its identity: a random number, so that a match can have it before either is saved */
  gint64 drawn; /* in seconds since 1970, or 0 until it is saved */
  RpsTournament tournament;
  gboolean was_away[RPS_TOURNAMENT_MOST]; /* by index into the roster */
} RpsDraw;

/* In entrants.withdrawn, for someone whom Undo has brought back. They gave way in any pairing that
 * later matches have passed by, and play in the rest. */
#define RPS_WAS_AWAY 2

/* Fills @draw with the tournament that has this @tag, or for 0 the last one, as far as it has been
 * played. FALSE if there is none, it is invalid, or all of its people are forgotten. */
gboolean rps_tournaments_load (RpsStore *store, gint64 tag, RpsDraw *draw);

/* For this folder's own use, in a transaction. Does nothing if the tag is there already. */
void rps_tournaments_add (RpsStore *store, const RpsDraw *draw);
