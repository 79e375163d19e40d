/* The last rounds of a match, which are all that a context can look at. */
#pragma once

#include "core/throw.h"

#define RPS_RECENT_LENGTH 20

typedef enum
{
  RPS_WHOSE_OTHER,
  RPS_WHOSE_OWN,
} RpsWhose;

#define RPS_N_WHOSE 2

/* A plain value: start from { n_throws }. */
typedef struct
{
  guint n_throws;
  guint n_rounds;
  RpsThrow throws[RPS_RECENT_LENGTH][RPS_N_WHOSE]; /* the latest first */
} RpsRecent;

void rps_recent_add (RpsRecent *self, RpsThrow own, RpsThrow other);

/* How many steps round the circle lead from @from to @to. */
static inline guint
rps_steps_between (RpsThrow from, RpsThrow to, guint n_throws)
{
  return to >= from ? to - from : to + n_throws - from;
}
