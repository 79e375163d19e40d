/* A tell is something that a person does more often than chance can explain. */
#pragma once

#include "core/opponents/evidence.h"
#include "core/round.h"

/* What they do after a win, a loss or a tie. After the other cues, the answer is an RpsThrow. */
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
  RpsCue cue;    /* never a pair */
  RpsThrow last; /* only for RPS_CUE_THREW and RPS_CUE_FACED */
  guint answer;
  guint times;
  guint out_of;
} RpsTell;

/* A plain value: start from { n_throws }. */
typedef struct
{
  guint n_throws;
  guint occasions[RPS_N_CUES][RPS_MAX_THROWS];
  guint answers[RPS_N_CUES][RPS_MAX_THROWS][RPS_N_ANSWERS];
} RpsTellCounts;

/* The person is first in both rounds. @before is NULL for the opening of a match. */
void rps_tell_counts_add (RpsTellCounts *self, const RpsRound *before, RpsRound round);

/* Fills @tells, the surest first, and returns how many there are. */
guint rps_tell_counts_find (const RpsTellCounts *self, RpsTell tells[RPS_MAX_TELLS]);
