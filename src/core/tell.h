/* A tell is something that a person does more often than chance can explain. */
#pragma once

#include "core/round.h"

/* When they do it. */
typedef enum
{
  RPS_WHEN_ALWAYS,
  RPS_WHEN_OPENING,
  RPS_WHEN_THREW, /* after throwing @last */
  RPS_WHEN_FACED, /* after meeting @last */
  RPS_WHEN_WON,
  RPS_WHEN_LOST,
  RPS_WHEN_TIED,
} RpsWhen;

#define RPS_N_WHENS 7

/* What they do after a win, a loss or a tie. At the other times, the answer is an RpsThrow. */
typedef enum
{
  RPS_MOVE_REPEAT,
  RPS_MOVE_COPY, /* the rival's throw */
  RPS_MOVE_BEAT_OWN,
  RPS_MOVE_BEAT_RIVAL,
  RPS_MOVE_LOSE_TO_RIVAL,
} RpsMove;

#define RPS_N_ANSWERS 5
#define RPS_MAX_TELLS 4

typedef struct
{
  RpsWhen when;
  RpsThrow last;
  guint answer;
  guint times;
  guint out_of;
} RpsTell;

/* A plain value: start from { n_throws }. */
typedef struct
{
  guint n_throws;
  guint occasions[RPS_N_WHENS][RPS_MAX_THROWS];
  guint answers[RPS_N_WHENS][RPS_MAX_THROWS][RPS_N_ANSWERS];
} RpsTellCounts;

/* The person is first in both rounds. @before is NULL for the opening of a match. */
void rps_tell_counts_add (RpsTellCounts *self, const RpsRound *before, RpsRound round);

/* Fills @tells, the surest first, and returns how many there are. */
guint rps_tell_counts_find (const RpsTellCounts *self, RpsTell tells[RPS_MAX_TELLS]);
