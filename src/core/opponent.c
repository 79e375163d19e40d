#include "core/opponent.h"

#include "core/opponents/kind.h"

struct _RpsOpponent
{
  const RpsStrategy *strategy;
  gpointer state;
  guint n_throws;

  /* One number is drawn for each round, so a round's luck follows from the seed and its number. */
  GRand *rand;
  double luck;
};

RpsOpponent *
rps_opponent_new (const RpsOpponentKind *kind, guint n_throws, guint32 seed)
{
  RpsOpponent *self;

  g_return_val_if_fail (kind != NULL, NULL);
  g_return_val_if_fail (rps_throw_count_is_valid (n_throws), NULL);

  self = g_new0 (RpsOpponent, 1);
  self->strategy = kind->strategy;
  self->n_throws = n_throws;
  self->rand = g_rand_new_with_seed (seed);
  if (self->strategy->start != NULL)
    self->state = self->strategy->start (&(RpsOpponentSetup){ kind, n_throws, seed, self->rand });
  self->luck = g_rand_double (self->rand);

  return self;
}

void
rps_opponent_free (RpsOpponent *self)
{
  g_rand_free (self->rand);
  if (self->strategy->free != NULL)
    self->strategy->free (self->state);
  g_free (self);
}

RpsThrow
rps_opponent_choose (const RpsOpponent *self)
{
  return self->strategy->choose (self->state, self->n_throws, self->luck);
}

void
rps_opponent_observe (RpsOpponent *self, RpsThrow own, RpsThrow other)
{
  g_return_if_fail (own < self->n_throws && other < self->n_throws);

  if (self->strategy->observe != NULL)
    self->strategy->observe (self->state, self->n_throws, own, other);
  self->luck = g_rand_double (self->rand);
}

void
rps_opponent_recall (RpsOpponent *self, const RpsRound *rounds, guint n_rounds)
{
  if (self->strategy->new_match == NULL)
    return;

  for (guint i = 0; i < n_rounds; i++)
    self->strategy->observe (self->state, self->n_throws, rounds[i].throws[RPS_SIDE_SECOND],
                             rounds[i].throws[RPS_SIDE_FIRST]);
  self->strategy->new_match (self->state);
}

gpointer
rps_opponent_get_state (const RpsOpponent *self, const RpsStrategy *strategy)
{
  return self->strategy == strategy ? self->state : NULL;
}
