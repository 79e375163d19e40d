/* Two of a tournament's entrants who are to meet, and what has come of it. That takes one match, or
 * two if the first ends level. An entrant is an index into the tournament's roster. */
#pragma once

#include "core/round.h"

#define RPS_NOBODY (-1)

/* A knockout's stages are numbered back from the final: stage n has 2ⁿ pairings. */
typedef enum
{
  RPS_STAGE_FINAL,
  RPS_STAGE_SEMI_FINAL,
  RPS_STAGE_QUARTER_FINAL,
  RPS_STAGE_LAST_16,
  RPS_STAGE_LAST_32,
  RPS_STAGE_LAST_64,
  RPS_STAGE_LAST_128,
  RPS_STAGE_THIRD_PLACE,
  RPS_STAGE_LEAGUE,
  RPS_STAGE_PLAY_OFF,
} RpsPairingStage;

typedef enum
{
  RPS_PAIRING_OPEN,
  RPS_PAIRING_PLAYED,
  RPS_PAIRING_BYE,
  RPS_PAIRING_WALKOVER,
  RPS_PAIRING_VOID, /* nobody is there to play it, so it sends nobody on */
} RpsPairingState;

typedef struct
{
  RpsPairingStage stage;
  int entrants[RPS_N_SIDES]; /* RPS_NOBODY until it is known who */
  RpsPairingState state;
  RpsSide winner;        /* or RPS_SIDE_NEITHER */
  RpsTally rounds;       /* of its finished matches */
  gboolean is_begun;     /* it has had a round */
  gboolean is_level;     /* its first match was drawn */
  gboolean is_passed_by; /* a match that depends on it has begun */
  gboolean is_alongside; /* it is to be played with the next one; false until a caller sets it */
  gboolean counts;       /* as a win and a loss in the standings */

  gboolean is_empty[RPS_N_SIDES]; /* nobody will come for that side */
  gboolean has_left[RPS_N_SIDES]; /* it is not played, because that entrant has withdrawn */
} RpsPairing;

/* How an entrant has done. Those who are level have the same rank. */
typedef struct
{
  int entrant;
  guint rank; /* from 1 */
  guint n_won;
  guint n_lost;
  int lead;          /* rounds won minus rounds lost */
  gboolean has_left; /* with a match still to play, so they get no medal */
} RpsStanding;

/* A leaver's rank is not shown where it would read as a medal. */
gboolean rps_standing_has_no_rank (const RpsStanding *self);

RpsPairing rps_pairing_make (RpsPairingStage stage, int first, int second);

/* Whether it is open, and both entrants are known. */
gboolean rps_pairing_is_ready (const RpsPairing *self);

gboolean rps_pairing_has (const RpsPairing *self, int entrant);

/* The one who faces @entrant, who is in it. It may be RPS_NOBODY. */
int rps_pairing_get_rival (const RpsPairing *self, int entrant);

/* Gives a @side to @entrant. For RPS_NOBODY it stays empty for good. */
void rps_pairing_seat (RpsPairing *self, RpsSide side, int entrant);

/* Both are RPS_NOBODY unless it has a winner. */
int rps_pairing_get_winner (const RpsPairing *self);
int rps_pairing_get_loser (const RpsPairing *self);

/* What @entrant has won and lost in these @pairings,  with no rank yet. */
RpsStanding rps_standing_count (int entrant, const RpsPairing *pairings, guint n_pairings);

/* Ranks the @standings by the @merits of their entrants, and puts the best first. */
void rps_standings_rank (RpsStanding *standings, const gint64 *merits, guint n_entrants);
