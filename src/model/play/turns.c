#include "model/play/turns.h"

static gboolean
has_picked_here (RpsTable *table, guint seat)
{
  return rps_table_get_seat (table, seat)->has_picked &&
         rps_table_get_seat (table, seat)->guest == NULL;
}

guint
rps_turns_get_turn (RpsTable *table)
{
  for (guint i = 0; i < rps_table_get_n_seats (table); i++)
    {
      const RpsSeat *seat = rps_table_get_seat (table, i);

      if (seat->is_awaited && seat->person != NULL && seat->guest == NULL)
        return i;
    }

  return RPS_NO_SEAT;
}

guint
rps_turns_get_featured (RpsTable *table)
{
  return rps_turns_has_several (table) && !rps_turns_is_sharing (table) ? rps_turns_get_turn (table)
                                                                        : RPS_NO_SEAT;
}

guint
rps_turns_get_passer (RpsTable *table)
{
  guint thrower = rps_table_get_turns (table)->thrower;

  return thrower != RPS_NO_SEAT && has_picked_here (table, thrower) &&
                 rps_turns_get_featured (table) != RPS_NO_SEAT
             ? thrower
             : RPS_NO_SEAT;
}

gboolean
rps_turns_is_passing (RpsTable *table)
{
  return rps_turns_get_passer (table) != RPS_NO_SEAT;
}

gboolean
rps_turns_has_several (RpsTable *table)
{
  return rps_table_count (table).n_here > 1;
}

gboolean
rps_turns_is_sharing (RpsTable *table)
{
  return rps_table_get_turns (table)->shares_keys && rps_turns_has_several (table);
}

void
rps_turns_set_sharing (RpsTable *table, gboolean shares_keys)
{
  if (rps_table_get_turns (table)->shares_keys == shares_keys)
    return;

  rps_table_hurry (table);
  rps_table_get_turns (table)->shares_keys = shares_keys;
  for (guint seat = 0; seat < rps_table_get_n_seats (table); seat++)
    if (has_picked_here (table, seat))
      rps_table_take_back (table, seat);
  rps_table_step (table, RPS_STEP_OTHER);
}

gboolean
rps_turns_has_guests (RpsTable *table)
{
  return rps_table_count (table).n_guests > 0;
}

gboolean
rps_turns_has_only_guests (RpsTable *table)
{
  return rps_table_count (table).n_here == 0;
}

gboolean
rps_turns_needs_key (RpsTable *table)
{
  return rps_table_count (table).n_guests_awaited > 0;
}

gboolean
rps_turns_needs_click (RpsTable *table)
{
  return rps_turns_is_passing (table) && rps_table_get_turns (table)->threw_by_pointer;
}

void
rps_turns_throw (RpsTable *table, RpsThrow throw, gboolean by_pointer)
{
  RpsTurns *turns = rps_table_get_turns (table);
  guint turn = rps_turns_get_turn (table);

  if (rps_table_is_private (table) && rps_table_takes_pick (table, RPS_SIDE_FIRST))
    {
      rps_table_hurry (table);
      rps_table_pick (table, RPS_SIDE_FIRST, throw);
    }
  else if (turn != RPS_NO_SEAT && !rps_turns_is_passing (table) && !rps_turns_is_sharing (table) &&
           !rps_table_is_busy (table) && !(by_pointer && rps_turns_needs_key (table)))
    {
      turns->thrower = turn;
      turns->threw_by_pointer = by_pointer;
      rps_table_pick (table, turn, throw);
    }
}

void
rps_turns_throw_for (RpsTable *table, guint seat, RpsThrow throw)
{
  if (rps_turns_is_sharing (table) && !rps_table_is_busy (table))
    rps_table_pick (table, seat, throw);
}

gboolean
rps_turns_pass (RpsTable *table, gboolean by_pointer)
{
  if (!rps_turns_is_passing (table) || (rps_turns_needs_click (table) && !by_pointer))
    return FALSE;

  rps_table_get_turns (table)->thrower = RPS_NO_SEAT;
  rps_table_step (table, RPS_STEP_OTHER);

  return TRUE;
}

void
rps_turns_take_back (RpsTable *table)
{
  if (rps_turns_is_passing (table))
    rps_table_take_back (table, rps_turns_get_passer (table));
}
