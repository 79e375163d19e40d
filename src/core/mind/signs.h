/* A sign points at some throws and away from others. It does not say what that means for the next
 * round: the mixer learns that, for each source of signs. */
#pragma once

#include "core/mind/recent.h"

/* The sources are numbered: first those of counts.c, then those of rival.c, then the network. */
#define RPS_N_CONTEXTS 20
#define RPS_SOURCES_PER_CONTEXT 6
#define RPS_FIRST_RIVAL_SOURCE (RPS_N_CONTEXTS * RPS_SOURCES_PER_CONTEXT)
#define RPS_N_RIVAL_SOURCES 16
#define RPS_NETWORK_SOURCE (RPS_FIRST_RIVAL_SOURCE + RPS_N_RIVAL_SOURCES)
#define RPS_N_SOURCES (RPS_NETWORK_SOURCE + 1)

typedef struct
{
  guint source;
  float leanings[RPS_MAX_THROWS]; /* towards each throw; they add up to 0 */
} RpsSign;

/* The signs for one round. A source that has no data for it is left out. */
typedef struct
{
  guint len;
  RpsSign items[RPS_N_SOURCES];
} RpsSigns;

/* Adds a sign that leans towards each throw as far as its amount is above the mean. @amounts are
 * listed by their steps from @anchor. */
static inline void
rps_signs_add (RpsSigns *self, guint source, const float *amounts, RpsThrow anchor, guint n_throws)
{
  RpsSign *sign = &self->items[self->len++];
  float total = 0;

  for (guint i = 0; i < n_throws; i++)
    total += amounts[i];

  sign->source = source;
  for (RpsThrow t = 0; t < n_throws; t++)
    sign->leanings[t] =
        amounts[rps_steps_between (anchor, t, n_throws)] - total * (1.0f / n_throws);
}
