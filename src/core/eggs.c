#include "core/eggs.h"

void
rps_eggs_play (RpsEggs *self, guint guess, GRand *rand)
{
  g_return_if_fail (guess <= RPS_N_EGGS);

  for (guint i = 0; i < RPS_N_EGGS; i++)
    self->is_hard[i] = g_rand_boolean (rand);

  self->guess = guess;
  self->n_played++;
  self->n_won += rps_eggs_is_won (self);
}

guint
rps_eggs_count_hard (const RpsEggs *self, guint n_cracked)
{
  guint n_hard = 0;

  for (guint i = 0; i < MIN (n_cracked, RPS_N_EGGS); i++)
    n_hard += self->is_hard[i];

  return n_hard;
}

gboolean
rps_eggs_is_won (const RpsEggs *self)
{
  return rps_eggs_count_hard (self, RPS_N_EGGS) == self->guess;
}
