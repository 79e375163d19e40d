/* Exact counts of what a person threw after each cue that can be put into words. They are how
 * Mind Reader explains itself. */
#pragma once

#include "core/throw.h"

typedef enum
{
  RPS_CUE_NONE,   /* nothing favoured the throw */
  RPS_CUE_ALWAYS, /* every round */
  RPS_CUE_THREW,  /* the person's last throw was @last */
  RPS_CUE_FACED,  /* the throw that they last met was @last */
  RPS_CUE_WON,    /* they just won with @last */
  RPS_CUE_LOST,
  RPS_CUE_TIED,
  RPS_CUE_PAIR, /* they threw @before, then @last */
} RpsCue;

#define RPS_N_CUES 8

/* After the cue, the person threw @expected so many @times, @out_of all the times that it came. */
typedef struct
{
  RpsCue cue;
  RpsThrow before;
  RpsThrow last;
  RpsThrow expected;
  guint times;
  guint out_of;
} RpsReason;

/* A plain value. Start from { 0 }. */
typedef struct
{
  guint counts[RPS_N_CUES][RPS_MAX_THROWS][RPS_MAX_THROWS][RPS_MAX_THROWS];
  guint n_rounds; /* of this match; the counts may go back further */
  RpsThrow before;
  RpsThrow last;
  RpsThrow faced;
} RpsEvidence;

void rps_evidence_add (RpsEvidence *self, RpsThrow thrown, RpsThrow faced);

/* The strongest of the present cues by whose counts no throw does better than @answer. */
RpsReason rps_evidence_explain (const RpsEvidence *self, RpsThrow answer, guint n_throws);
