#include "core/round.h"

RpsSide
rps_side_other (RpsSide side)
{
  if (side == RPS_SIDE_NEITHER)
    return side;

  return side == RPS_SIDE_FIRST ? RPS_SIDE_SECOND : RPS_SIDE_FIRST;
}

RpsRound
rps_round_seen_from (RpsRound round, RpsSide side)
{
  return (RpsRound){ { round.throws[side], round.throws[rps_side_other (side)] } };
}

RpsTally
rps_tally_seen_from (RpsTally tally, RpsSide side)
{
  return (RpsTally){ { tally.wins[side], tally.wins[rps_side_other (side)] }, tally.ties };
}

RpsSide
rps_round_get_winner (RpsRound round)
{
  RpsThrow first = round.throws[RPS_SIDE_FIRST];
  RpsThrow second = round.throws[RPS_SIDE_SECOND];

  if (first == second)
    return RPS_SIDE_NEITHER;

  return rps_throw_beats (first, second) ? RPS_SIDE_FIRST : RPS_SIDE_SECOND;
}

void
rps_tally_add (RpsTally *tally, RpsSide winner)
{
  if (winner == RPS_SIDE_NEITHER)
    tally->ties++;
  else
    tally->wins[winner]++;
}

guint
rps_tally_get_total (RpsTally tally)
{
  return tally.wins[RPS_SIDE_FIRST] + tally.wins[RPS_SIDE_SECOND] + tally.ties;
}

RpsSide
rps_tally_get_leader (RpsTally tally)
{
  int lead = rps_tally_get_lead (tally);

  if (lead == 0)
    return RPS_SIDE_NEITHER;

  return lead > 0 ? RPS_SIDE_FIRST : RPS_SIDE_SECOND;
}

int
rps_tally_get_lead (RpsTally tally)
{
  return (int) tally.wins[RPS_SIDE_FIRST] - (int) tally.wins[RPS_SIDE_SECOND];
}
