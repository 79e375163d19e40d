/* Works out a tournament's pairings from who is in it and what they have played.
 *
 * A score counts for the pairing of its two entrants, whenever it was played. Only a pairing with
 * no result can be a walkover, so leaving or joining never changes one that has been played. */
#pragma once

#include "core/match.h"
#include "core/tournament/knockout.h"
#include "core/tournament/league.h"

#define RPS_TOURNAMENT_MOST RPS_KNOCKOUT_MOST

/* Room for a Decider after every match, and for matches that were continued in two places. */
#define RPS_TOURNAMENT_MAX_SCORES (3 * RPS_TOURNAMENT_MOST)

typedef enum
{
  RPS_SYSTEM_KNOCKOUT,
  RPS_SYSTEM_THIRD_PLACE, /* a knockout whose beaten semi-finalists meet too */
  RPS_SYSTEM_LEAGUE,      /* with a play-off among any who end level at the top */
} RpsSystem;

#define RPS_N_SYSTEMS 3

/* What a tournament keeps of a match. */
typedef struct
{
  int entrants[RPS_N_SIDES];
  RpsOutcome outcome;
  RpsTally rounds;
} RpsScore;

/* All that a schedule follows from. core/tournament/tournament.h explains the fields. */
typedef struct
{
  RpsSystem system;
  guint size;
  int lines[RPS_TOURNAMENT_MOST];
  const int *identities;
  const guint *withdrawn;
  const gboolean *was_away;
  const RpsScore *scores;
  guint n_scores;
} RpsField;

typedef struct
{
  RpsPairing pairings[RPS_TOURNAMENT_MOST]; /* as knockout.h or league.h has them */
  guint n_pairings;
  int last; /* the index of the one that had the latest round, or RPS_NOBODY */
  int next; /* the same for the one to play now */
} RpsSchedule;

/* How many entrants @system can have. */
guint rps_system_get_most (RpsSystem system);

void rps_schedule_make (RpsSchedule *self, const RpsField *field);
