/* A round is one throw from each of two players, and a tally is what rounds add up to.
 * Both are plain values. */
#pragma once

#include "core/throw.h"

typedef enum
{
  RPS_SIDE_FIRST,
  RPS_SIDE_SECOND,
  RPS_SIDE_NEITHER, /* who wins a tie or a draw */
} RpsSide;

#define RPS_N_SIDES 2

typedef struct
{
  RpsThrow throws[RPS_N_SIDES];
} RpsRound;

typedef struct
{
  guint wins[RPS_N_SIDES];
  guint ties;
} RpsTally;

RpsSide rps_side_other (RpsSide side);

/* The same, as if the player on @side were the first. */
RpsRound rps_round_seen_from (RpsRound round, RpsSide side);
RpsTally rps_tally_seen_from (RpsTally tally, RpsSide side);

RpsSide rps_round_get_winner (RpsRound round);

void rps_tally_add (RpsTally *tally, RpsSide winner);
guint rps_tally_get_total (RpsTally tally);
RpsSide rps_tally_get_leader (RpsTally tally);

/* The first player's wins minus the second's. */
int rps_tally_get_lead (RpsTally tally);
