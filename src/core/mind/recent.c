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
