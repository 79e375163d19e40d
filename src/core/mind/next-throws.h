/* Counts of the throw that came next, ever and lately. A plain value: start from { 0 }. */
#pragma once

#include "core/throw.h"

/* What is left of a recent count each time that a throw is added. */
#define RPS_RECENT_DECAY 0.75f

/* A pseudo-count that is added to each total, so that a single observation says little. */
#define RPS_SHRINKAGE 2.5f

/* Both are listed by steps from an anchor, which their owner chooses. */
typedef struct
{
  float ever[RPS_MAX_THROWS];
  float recent[RPS_MAX_THROWS];
} RpsNextThrows;

static inline void
rps_next_throws_add (RpsNextThrows *self, guint steps)
{
  /* The constant stops an idle count from fading into subnormal numbers, which are slow. */
  for (guint i = 0; i < RPS_MAX_THROWS; i++)
    self->recent[i] = self->recent[i] * RPS_RECENT_DECAY + 1e-6f;
  self->recent[steps]++;
  self->ever[steps]++;
}

/* How far each count's share is above an even one. The results add up to 0. */
static inline void
rps_get_leanings (const float *counts, guint n_throws, float *leanings)
{
  float total = 0;
  float scale;

  for (guint i = 0; i < n_throws; i++)
    total += counts[i];
  scale = 1 / (total + RPS_SHRINKAGE);

  for (guint i = 0; i < n_throws; i++)
    leanings[i] = (counts[i] - total * (1.0f / n_throws)) * scale;
}
