#include "core/mind/mind.h"

struct _RpsMind
{
  guint n_throws;
  guint counts[RPS_MAX_THROWS];
  RpsThrow commonest;
};

RpsMind *
rps_mind_new (guint n_throws)
{
  RpsMind *self = g_new0 (RpsMind, 1);

  self->n_throws = n_throws;

  return self;
}

void
rps_mind_free (RpsMind *self)
{
  g_free (self);
}

void
rps_mind_observe (RpsMind *self, RpsThrow own, RpsThrow other)
{
  if (++self->counts[other] > self->counts[self->commonest])
    self->commonest = other;
}

RpsThrow
rps_mind_choose (const RpsMind *self, double luck)
{
  return rps_mind_is_guessing (self) ? (RpsThrow) (luck * self->n_throws)
                                     : rps_throw_step (self->commonest, 1, self->n_throws);
}

gboolean
rps_mind_is_guessing (const RpsMind *self)
{
  return self->counts[self->commonest] == 0;
}
