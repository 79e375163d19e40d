#include "core/opponents/habit.h"

static const char *const ids[RPS_N_HABITS] = { "climber", "slider",  "echo",  "seesaw",  "copycat",
                                               "avenger", "doormat", "lucky", "stubborn" };

const char *
rps_habit_get_id (RpsHabit habit)
{
  g_return_val_if_fail (habit < RPS_N_HABITS, NULL);

  return ids[habit];
}

gboolean
rps_habit_from_id (const char *id, RpsHabit *habit)
{
  for (RpsHabit each = 0; each < RPS_N_HABITS; each++)
    {
      if (g_strcmp0 (id, ids[each]) == 0)
        {
          *habit = each;
          return TRUE;
        }
    }

  return FALSE;
}

RpsBasis
rps_habit_get_basis (RpsHabit habit)
{
  if (habit < RPS_HABIT_COPYCAT)
    return RPS_BASIS_OWN_THROWS;

  return habit < RPS_HABIT_LUCKY ? RPS_BASIS_OTHERS_THROW : RPS_BASIS_OUTCOME;
}

RpsThrow
rps_creature_prescribe (const RpsCreature *self, guint n_throws)
{
  RpsThrow up = rps_throw_step (self->own, 1, n_throws);
  RpsThrow down = rps_throw_step (self->own, -1, n_throws);
  gboolean switched = self->n_rounds >= 2 && self->own != self->own_before;
  gboolean repeated = self->n_rounds >= 2 && !switched;
  const RpsThrow prescribed[RPS_N_HABITS] = {
    [RPS_HABIT_CLIMBER] = up,
    [RPS_HABIT_SLIDER] = down,
    [RPS_HABIT_ECHO] = repeated ? up : self->own,
    [RPS_HABIT_SEESAW] = switched ? self->own_before : up,
    [RPS_HABIT_COPYCAT] = self->other,
    [RPS_HABIT_AVENGER] = rps_throw_step (self->other, 1, n_throws),
    [RPS_HABIT_DOORMAT] = rps_throw_step (self->other, -1, n_throws),
    [RPS_HABIT_LUCKY] = rps_throw_beats (self->own, self->other) ? self->own : up,
    [RPS_HABIT_STUBBORN] = rps_throw_beats (self->other, self->own) ? self->own : down,
  };

  return prescribed[self->habit];
}

void
rps_creature_observe (RpsCreature *self, RpsThrow own, RpsThrow other)
{
  self->n_rounds++;
  self->own_before = self->own;
  self->own = own;
  self->other = other;
}
