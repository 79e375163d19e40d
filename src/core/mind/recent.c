#include "core/mind/recent.h"

#include <string.h>

void
rps_recent_add (RpsRecent *self, RpsThrow own, RpsThrow other)
{
  memmove (self->throws[1], self->throws[0], sizeof self->throws - sizeof self->throws[0]);
  self->throws[0][RPS_WHOSE_OWN] = own;
  self->throws[0][RPS_WHOSE_OTHER] = other;
  self->n_rounds++;
}

guint
rps_recent_get_outcome (const RpsRecent *self, guint age)
{
  const RpsThrow *round = self->throws[age];

  return rps_steps_get_kind (
      rps_steps_between (round[RPS_WHOSE_OWN], round[RPS_WHOSE_OTHER], self->n_throws));
}

guint
rps_recent_get_move (const RpsRecent *self, RpsWhose whose, guint age)
{
  return rps_steps_get_kind (
      rps_steps_between (self->throws[age + 1][whose], self->throws[age][whose], self->n_throws));
}
