/* Exact counts of what a person threw after each cue that can be put into words. They are how
 * Mind Reader explains itself. */
#pragma once

#include "core/throw.h"

/* What came before a person's throw, and may foretell it. */
typedef enum
{
  RPS_CUE_NONE,    /* nothing favoured the throw */
  RPS_CUE_ALWAYS,  /* every round */
  RPS_CUE_OPENING, /* the first round of a match */
  RPS_CUE_THREW,   /* the person's last throw was @last */
  RPS_CUE_FACED,   /* the throw that they last met was @last */
  RPS_CUE_PAIR,    /* they threw @before, then @last */
  RPS_CUE_WON,     /* they just won with @last; these three are in the order of RpsSide */
  RPS_CUE_LOST,
  RPS_CUE_TIED,
} RpsCue;

#define RPS_N_CUES 9

/* The cue occurred @out_of times, and @times of those the person then threw @expected. */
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

/* Picks the cue that best supports @answer, among those that hold now and whose counts make @answer
 * a best throw. The cue is RPS_CUE_NONE if there is no such cue. */
RpsReason rps_evidence_explain (const RpsEvidence *self, RpsThrow answer, guint n_throws);
