/* The series of one person's tries at a day's puzzle. A try has no Finish, so that every score is
 * out of the same twenty rounds. */
#pragma once

#include "model/history.h"

/* What asking for a puzzle leads to when the person has finished their first try at it. */
typedef enum
{
  RPS_IF_DONE_SHOW,
  RPS_IF_DONE_PRACTISE,
} RpsIfDone;

#define RPS_TYPE_PUZZLE_SERIES (rps_puzzle_series_get_type ())
G_DECLARE_FINAL_TYPE (RpsPuzzleSeries, rps_puzzle_series, RPS, PUZZLE_SERIES, GObject)

RpsSeries *rps_puzzle_series_new (const RpsPlayer *person, RpsDay day);

/* Reads the person's tries, and then emits "chosen" with the RpsEntry to put on screen: their first
 * try if that is unfinished, or else as @if_done says. A new try counts as the first only on the
 * day itself. Dropping the series cancels this. @clock must outlive it. */
void rps_puzzle_series_choose_try (RpsPuzzleSeries *self,
                                   RpsHistory *history,
                                   const RpsClock *clock,
                                   RpsIfDone if_done);
