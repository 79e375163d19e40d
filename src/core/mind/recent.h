/* The last rounds of a match, which are all that a context, a cycle or the profile can look at. */
#pragma once

#include <string.h>

#include "core/throw.h"

#define RPS_RECENT_LENGTH 13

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

static inline void
rps_recent_add (RpsRecent *self, RpsThrow own, RpsThrow other)
{
  memmove (self->throws[1], self->throws[0], sizeof self->throws - sizeof self->throws[0]);
  self->throws[0][RPS_WHOSE_OWN] = own;
  self->throws[0][RPS_WHOSE_OTHER] = other;
  self->n_rounds++;
}

/* How many steps round the circle lead from @from to @to. */
static inline guint
rps_steps_between (RpsThrow from, RpsThrow to, guint n_throws)
{
  return to >= from ? to - from : to + n_throws - from;
}

/* 0 for no steps, 1 for steps to a throw that wins, and 2 for steps to one that loses. These mean
 * the same however many throws there are. */
static inline guint
rps_steps_get_kind (guint steps)
{
  return steps == 0 ? 0 : 2 - steps % 2;
}

#define RPS_N_STEP_KINDS 3
