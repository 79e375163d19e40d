#include "model/seating.h"

typedef struct
{
  char *key;   /* the person's name, folded */
  guint guest; /* the id of the guest who sits there, or 0 */
  RpsSeat *seat;
} Place;

struct _RpsSeating
{
  GObject parent_instance;

  RpsParty *party;
  RpsTurns *turns;
  Place places[RPS_ROSTER_MOST];
  guint n_places;
};

static guint moved_signal;
static guint changed_signal;

G_DEFINE_FINAL_TYPE (RpsSeating, rps_seating, G_TYPE_OBJECT)

static RpsGuestSeat *
get_guest_seat (const Place *place)
{
  return place->guest != 0 ? RPS_GUEST_SEAT (place->seat) : NULL;
}

static void
count_guests (RpsSeating *self)
{
  RpsGuestCount count = { 0 };

  for (guint player = 0; player < self->n_places; player++)
    {
      RpsGuestSeat *seat = get_guest_seat (&self->places[player]);

      count.n_seated += seat != NULL;
      count.n_awaited += seat != NULL && rps_guest_seat_get_turn (seat) != 0;
      count.n_picks += seat != NULL && rps_guest_seat_has_picked (seat);
    }

  rps_turns_set_guests (self->turns, count);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
has_place (RpsSeating *self, const char *key)
{
  for (guint player = 0; player < self->n_places; player++)
    if (g_str_equal (self->places[player].key, key))
      return TRUE;

  return FALSE;
}

/* The id of who is to sit at @place, or 0. A guest who is renamed keeps their seat. */
static guint
find_guest (RpsSeating *self, const Place *place)
{
  const RpsGuest *guest = rps_party_find (self->party, place->key);

  if (guest != NULL && guest->is_vouched)
    return guest->id;

  guest = rps_party_get_guest (self->party, place->guest);

  return guest != NULL && !has_place (self, guest->key) ? guest->id : 0;
}

/* The caller owns the seat. */
static RpsSeat *
make_seat (RpsSeating *self, guint player)
{
  RpsGuestSeat *seat;

  if (self->places[player].guest == 0)
    return g_object_ref (rps_turns_add_seat (self->turns, player));

  seat = rps_guest_seat_new (self->party);
  g_signal_connect_object (seat, "changed", G_CALLBACK (count_guests), self, G_CONNECT_SWAPPED);

  return RPS_SEAT (seat);
}

static void
on_party_changed (RpsSeating *self)
{
  g_object_freeze_notify (G_OBJECT (self->turns));
  for (guint player = 0; player < self->n_places; player++)
    {
      Place *place = &self->places[player];
      guint guest = find_guest (self, place);

      if (guest == place->guest)
        continue;

      rps_turns_remove_seat (self->turns, player);
      g_object_unref (place->seat);
      place->guest = guest;
      place->seat = make_seat (self, player);
      count_guests (self);
      g_signal_emit (self, moved_signal, 0, player, place->seat);
    }
  g_object_thaw_notify (G_OBJECT (self->turns));
}

static gboolean
is_listed (RpsSeating *self, const RpsPlayer *person)
{
  g_autofree char *key = rps_name_fold (person->name);

  return has_place (self, key);
}

static void
clear_places (RpsSeating *self)
{
  while (self->n_places > 0)
    {
      Place *place = &self->places[--self->n_places];

      g_clear_pointer (&place->key, g_free);
      g_clear_object (&place->seat);
    }
}

static void
rps_seating_finalize (GObject *object)
{
  clear_places (RPS_SEATING (object));

  G_OBJECT_CLASS (rps_seating_parent_class)->finalize (object);
}

static void
rps_seating_class_init (RpsSeatingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_seating_finalize;

  moved_signal = g_signal_new ("moved", RPS_TYPE_SEATING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_UINT, RPS_TYPE_SEAT);
  changed_signal = g_signal_new ("changed", RPS_TYPE_SEATING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rps_seating_init (RpsSeating *self)
{
}

RpsSeating *
rps_seating_new (RpsParty *party, RpsTurns *turns)
{
  RpsSeating *self = g_object_new (RPS_TYPE_SEATING, NULL);

  self->party = party;
  self->turns = turns;
  g_signal_connect_object (party, "changed", G_CALLBACK (on_party_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (party, "is-listed", G_CALLBACK (is_listed), self, G_CONNECT_SWAPPED);

  return self;
}

void
rps_seating_clear (RpsSeating *self)
{
  clear_places (self);
  rps_turns_clear (self->turns);
}

RpsSeat *
rps_seating_add (RpsSeating *self, const RpsPlayer *person)
{
  guint player = self->n_places++;
  Place *place = &self->places[player];

  *place = (Place){ rps_name_fold (person->name) };
  place->guest = find_guest (self, place);
  place->seat = make_seat (self, player);

  return place->seat;
}

RpsGuestSeat *
rps_seating_find (RpsSeating *self, guint guest, guint *player)
{
  for (guint i = 0; i < self->n_places; i++)
    if (guest != 0 && self->places[i].guest == guest)
      {
        if (player != NULL)
          *player = i;
        return get_guest_seat (&self->places[i]);
      }

  return NULL;
}

RpsGuest *
rps_seating_get_guest (RpsSeating *self, guint player)
{
  return player < self->n_places ? rps_party_get_guest (self->party, self->places[player].guest)
                                 : NULL;
}

/* Notifying waits, so that nobody sees the state between a round's last pick and the next round. */
void
rps_seating_pick (RpsSeating *self, guint guest, guint turn, RpsThrow throw)
{
  RpsGuestSeat *seat = rps_seating_find (self, guest, NULL);

  g_object_freeze_notify (G_OBJECT (self->turns));
  if (seat != NULL)
    rps_guest_seat_pick (seat, turn, throw);
  g_object_thaw_notify (G_OBJECT (self->turns));
}
