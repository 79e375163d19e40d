#include "core/race.h"

typedef struct
{
  guint positions[RPS_N_SIDES];
} Turn;

RpsRace *
rps_race_new (void)
{
  RpsRace *self = g_new0 (RpsRace, 1);

  self->turns = g_array_new (FALSE, FALSE, sizeof (Turn));
  self->winner = RPS_SIDE_NEITHER;

  return self;
}

void
rps_race_free (RpsRace *self)
{
  g_array_unref (self->turns);
  g_free (self);
}

void
rps_race_run (RpsRace *self, guint distance, GRand *rand)
{
  RpsTally arrivals = { 0 };
  Turn turn = { 0 };

  g_return_if_fail (distance >= RPS_RACE_SHORTEST && distance <= RPS_RACE_LONGEST);

  g_array_set_size (self->turns, 0);
  while (rps_tally_get_total (arrivals) == 0)
    {
      for (RpsSide side = 0; side < RPS_N_SIDES; side++)
        {
          turn.positions[side] += g_rand_int_range (rand, 0, RPS_RACE_MOST_BOOST + 1);
          arrivals.wins[side] = turn.positions[side] >= distance;
        }
      g_array_append_val (self->turns, turn);
    }

  self->winner = rps_tally_get_leader (arrivals);
  rps_tally_add (&self->tally, self->winner);
}

guint
rps_race_get_n_turns (const RpsRace *self)
{
  return self->turns->len;
}

guint
rps_race_get_position (const RpsRace *self, RpsSide side, guint n_turns)
{
  g_return_val_if_fail (side < RPS_N_SIDES && n_turns <= self->turns->len, 0);

  return n_turns == 0 ? 0 : g_array_index (self->turns, Turn, n_turns - 1).positions[side];
}

guint
rps_race_get_boost (const RpsRace *self, RpsSide side, guint index)
{
  return rps_race_get_position (self, side, index + 1) - rps_race_get_position (self, side, index);
}
