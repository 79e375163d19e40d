/* A knockout. Its bracket is a tree of places, numbered as a heap: place 1 is the champion's, and
 * the winner of places 2n and 2n + 1 moves to place n. A plain value. */
#pragma once

#include "core/match.h"
#include "core/roster.h"

#define RPS_TOURNAMENT_LEAST 3
#define RPS_TOURNAMENT_MOST 64
#define RPS_LEAGUE_MOST 8 /* who can all play each other */

#define RPS_NOBODY (-1)

typedef struct
{
  RpsMode mode;
  guint length;
  guint n_throws;
  RpsRoster roster;

  guint size; /* how many starting places there are; they are numbered from @size */
  int places[2 * RPS_TOURNAMENT_MOST];     /* an index into the roster, or RPS_NOBODY */
  gboolean is_level;                       /* the coming pairing drew, so a Decider is next */
  gboolean withdrawn[RPS_TOURNAMENT_MOST]; /* by index into the roster */
  gboolean walkovers[RPS_TOURNAMENT_MOST]; /* by place: it was reached without a match */
} RpsTournament;

/* Both need the first four fields to be set. rps_tournament_draw() assigns places and byes at
 * random. rps_tournament_seat() puts person i at starting place @places[i], counted from 0, and
 * returns whether the tournament is valid. */
void rps_tournament_draw (RpsTournament *self, guint32 seed);
gboolean rps_tournament_seat (RpsTournament *self, const guint *places);

gboolean rps_tournament_allows_mode (RpsMode mode);

/* The place that the coming match is for, or 0 once there is a champion. */
guint rps_tournament_get_next (const RpsTournament *self);

/* Who is at @place, or NULL. */
const RpsPlayer *rps_tournament_get_person (const RpsTournament *self, guint place);

/* The coming match, complete but for its seed. There must be one. */
RpsSetup rps_tournament_get_setup (const RpsTournament *self);

/* Records the result of @match. Returns FALSE and changes nothing unless it is the coming match and
 * was played to its end. */
gboolean rps_tournament_add_result (RpsTournament *self, const RpsMatch *match);

/* If the coming match cannot be played, settles it and returns TRUE. Someone who has withdrawn
 * gives way, and so does the second of two who have been merged into one person. */
gboolean rps_tournament_walk_over (RpsTournament *self);
