/* Works out a tournament's pairings from who is in it and what they have played.
 *
 * A score counts for the pairing of its two entrants, whenever it was played. Only a pairing with
 * no result can be a walkover, so leaving or joining never changes one that has been played. */

#pragma once

#include "core/match.h"
#include "core/tournament/knockout.h"
#include "core/tournament/league.h"

#define RPS_TOURNAMENT_MOST RPS_KNOCKOUT_MOST

/* Room for a Decider after every match, and for as many again that are taken back. */
#define RPS_TOURNAMENT_MAX_SCORES (4 * RPS_TOURNAMENT_MOST)

typedef enum
{
  RPS_SYSTEM_KNOCKOUT,
  RPS_SYSTEM_THIRD_PLACE, /* a knockout whose beaten semi-finalists meet too */
  RPS_SYSTEM_LEAGUE,      /* with a play-off among any who end level at the top */
} RpsSystem;

#define RPS_N_SYSTEMS 3

/* Each change of a tournament is a step, numbered from 1. What can be reversed is a count that only
 * grows, so that of two copies the one that knows more can be told. */
typedef struct
{
  guint id;      /* which a renaming keeps, and a stand-in does not */
  guint place;   /* tournament.h explains it */
  guint n_moves; /* out and in again, so it is odd while they have withdrawn */
  guint step;    /* of the last move */
  gint64 naming; /* grows whenever the place gets another person */
  gint64 row;    /* that person's in the history, or 0 to go by their name */
} RpsEntrant;

/* All that a tournament needs of a match, so that it does not depend on the match being kept. */
typedef struct
{
  gint64 match;                /* its identity */
  guint entrants[RPS_N_SIDES]; /* their ids */
  gboolean is_play_off;
  RpsOutcome outcome;
  guint wins[RPS_N_SIDES]; /* of rounds, once it is over */
  guint n_reversals;       /* odd while it is taken back */
  guint step;
} RpsScore;

/* All that a schedule follows from. tournament.h explains the fields. */
typedef struct
{
  RpsSystem system;
  gboolean favours_leavers;
  guint size;
  int lines[RPS_KNOCKOUT_MOST_LINES];
  const RpsEntrant *entrants;
  const RpsScore *scores;
  guint n_scores;
} RpsField;

typedef struct
{
  RpsPairing pairings[RPS_KNOCKOUT_MOST_LINES]; /* as knockout.h or league.h has them */
  guint n_pairings;

  /* Each is the index of a pairing, or RPS_NOBODY. */
  int last;                                /* that had the latest match */
  int next;                                /* to play now */
  gint16 homes[RPS_TOURNAMENT_MAX_SCORES]; /* that each score counts for */
} RpsSchedule;

/* How many entrants @system can have. */
guint rps_system_get_most (RpsSystem system);

gboolean rps_entrant_has_withdrawn (const RpsEntrant *self);

gboolean rps_score_is_taken_back (const RpsScore *self);

/* Whether its match was played to the end. */
gboolean rps_score_is_result (const RpsScore *self);

gboolean rps_score_has (const RpsScore *self, const RpsEntrant *entrant);

void rps_schedule_make (RpsSchedule *self, const RpsField *field);
