/* Who sits at a table. */

#include "model/play/table-private.h"

guint
rps_table_get_n_seats (RpsTable *self)
{
  return rps_table_get_private (self)->n_seats;
}

const RpsSeat *
rps_table_get_seat (RpsTable *self, guint seat)
{
  return &rps_table_get_private (self)->seats[seat];
}

guint
rps_table_find_guest (RpsTable *self, RpsGuest *guest)
{
  for (guint i = 0; i < rps_table_get_private (self)->n_seats; i++)
    if (rps_table_get_private (self)->seats[i].guest == guest)
      return i;

  return RPS_NO_SEAT;
}

guint
rps_table_find_person (RpsTable *self, RpsPerson *person, guint except)
{
  for (guint i = 0; person != NULL && i < rps_table_get_private (self)->n_seats; i++)
    {
      const RpsSeat *seat = &rps_table_get_private (self)->seats[i];

      if (i != except && seat->person != NULL && !seat->is_vacated &&
          rps_person_resolve (seat->person) != NULL &&
          g_str_equal (rps_person_get_key (seat->person), rps_person_get_key (person)))
        return i;
    }

  return RPS_NO_SEAT;
}

RpsSeatCount
rps_table_count (RpsTable *self)
{
  RpsSeatCount count = { 0 };

  for (guint i = 0; i < rps_table_get_private (self)->n_seats; i++)
    {
      const RpsSeat *seat = &rps_table_get_private (self)->seats[i];

      count.n_here += seat->person != NULL && seat->guest == NULL;
      count.n_guests += seat->guest != NULL;
      count.n_picks += seat->has_picked;
      count.n_guests_picks += seat->guest != NULL && seat->has_picked;
      count.n_guests_awaited += seat->turn != 0;
    }

  return count;
}

gboolean
rps_table_is_private (RpsTable *self)
{
  RpsSeatCount count = rps_table_count (self);

  return count.n_here + count.n_guests < rps_table_get_private (self)->n_seats &&
         !rps_table_is_staged (self);
}

/* Once the game is over, a guest who takes another name keeps their seat, for the next game to go
 * by. */
static RpsGuest *
find_sitter (RpsTable *self, const RpsSeat *seat, RpsParty *party)
{
  RpsGuest *guest = rps_party_find_holder (party, rps_person_get_key (seat->person));

  if (guest != NULL &&
      (rps_guest_is_vouched (guest) ||
       (rps_guest_get_player (guest)->is_stranger && rps_guest_get_person (guest) == seat->person)))
    return guest;

  guest = seat->guest != NULL ? rps_party_get_guest (party, rps_guest_get_id (seat->guest)) : NULL;
  if (guest == NULL || !rps_table_is_over (self))
    return NULL;

  return !rps_guest_is_agreed (guest) || rps_table_find_person (self, rps_guest_get_person (guest),
                                                                RPS_NO_SEAT) == RPS_NO_SEAT
             ? guest
             : NULL;
}

void
rps_table_seat_guests (RpsTable *self, RpsParty *party)
{
  RpsTablePrivate *priv = rps_table_get_private (self);
  gboolean has_changed = FALSE;

  if (rps_table_is_private (self))
    return;

  for (RpsSeat *seat = priv->seats; seat < priv->seats + priv->n_seats; seat++)
    {
      gboolean was_remote = seat->guest != NULL;

      if (seat->person == NULL || seat->is_vacated ||
          !g_set_object (&seat->guest, find_sitter (self, seat, party)))
        continue;

      seat->has_picked &= was_remote && seat->guest != NULL;
      seat->turn = 0;
      has_changed = TRUE;
    }
  if (has_changed)
    rps_table_step (self, RPS_STEP_OTHER);
}
