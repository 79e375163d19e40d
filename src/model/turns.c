#include "model/turns.h"

typedef enum
{
  SEAT_IDLE,
  SEAT_ASKED,
  SEAT_PICKED,
} SeatState;

/* The seat of a person at this screen. It hands a pick straight to the game, and keeps no copy. */
G_DECLARE_FINAL_TYPE (RpsLocalSeat, rps_local_seat, RPS, LOCAL_SEAT, GObject)

struct _RpsLocalSeat
{
  GObject parent_instance;

  RpsTurns *turns; /* NULL once it has let go of the seat */
  SeatState state;
  guint round;
};

struct _RpsTurns
{
  GObject parent_instance;

  RpsReveal *reveal;
  GPtrArray *seats; /* by player, with NULL for one who is not at this screen */
  guint n_seats;
  RpsGuestCount guests;
  gboolean share_keys;

  RpsLocalSeat *passer; /* has picked, and has not yet handed the screen over */
  gboolean threw_by_pointer;
};

enum
{
  PROP_TURN = 1,
  PROP_N_PICKS,
  PROP_PASSING,
  PROP_SHARE_KEYS,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void seat_init (RpsSeatInterface *iface);

G_DEFINE_FINAL_TYPE (RpsTurns, rps_turns, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE (RpsLocalSeat,
                               rps_local_seat,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RPS_TYPE_SEAT, seat_init))

static SeatState
get_state (RpsTurns *self, guint player)
{
  RpsLocalSeat *seat = player < self->seats->len ? self->seats->pdata[player] : NULL;

  return seat != NULL ? seat->state : SEAT_IDLE;
}

static gboolean
is_reveal_busy (RpsTurns *self)
{
  return self->reveal != NULL && rps_reveal_is_busy (self->reveal);
}

static void
skip_reveal (RpsTurns *self)
{
  if (self->reveal != NULL)
    rps_reveal_skip (self->reveal);
}

static void
update (RpsTurns *self)
{
  if (rps_turns_get_turn (self) == RPS_NO_TURN ||
      (self->passer != NULL && self->passer->state != SEAT_PICKED))
    self->passer = NULL;

  for (guint id = PROP_TURN; id <= PROP_PASSING; id++)
    g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}

static void
set_state (RpsLocalSeat *seat, SeatState state)
{
  seat->state = state;
  if (seat->turns != NULL)
    update (seat->turns);
}

static void
ask (RpsSeat *seat, guint round)
{
  RPS_LOCAL_SEAT (seat)->round = round;
  set_state (RPS_LOCAL_SEAT (seat), SEAT_ASKED);
}

static void
dismiss (RpsSeat *seat)
{
  set_state (RPS_LOCAL_SEAT (seat), SEAT_IDLE);
}

static void
seat_init (RpsSeatInterface *iface)
{
  iface->ask = ask;
  iface->dismiss = dismiss;
}

static void
rps_local_seat_class_init (RpsLocalSeatClass *klass)
{
}

static void
rps_local_seat_init (RpsLocalSeat *self)
{
}

/* Notifying waits, so that nobody sees the state between a round's last pick and the next round. */
static void
pick (RpsTurns *self, guint player, RpsThrow throw)
{
  RpsLocalSeat *seat = self->seats->pdata[player];

  g_object_freeze_notify (G_OBJECT (self));
  set_state (seat, SEAT_PICKED);
  rps_seat_pick (RPS_SEAT (seat), seat->round, throw);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
take_back (RpsLocalSeat *seat)
{
  set_state (seat, SEAT_ASKED);
  rps_seat_take_back (RPS_SEAT (seat), seat->round);
}

static void
release_seat (gpointer seat)
{
  if (seat != NULL)
    RPS_LOCAL_SEAT (seat)->turns = NULL;
  g_clear_object (&seat);
}

static void
rps_turns_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsTurns *self = RPS_TURNS (object);

  if (id == PROP_TURN)
    g_value_set_uint (value, rps_turns_get_turn (self));
  else if (id == PROP_N_PICKS)
    g_value_set_uint (value, rps_turns_get_n_picks (self));
  else
    g_value_set_boolean (value,
                         id == PROP_PASSING ? rps_turns_is_passing (self) : self->share_keys);
}

static void
rps_turns_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsTurns *self = RPS_TURNS (object);

  if (self->share_keys == g_value_get_boolean (value))
    return;

  skip_reveal (self);
  self->share_keys = !self->share_keys;

  for (guint player = 0; player < self->seats->len; player++)
    if (rps_turns_has_picked (self, player))
      take_back (self->seats->pdata[player]);
}

static void
rps_turns_finalize (GObject *object)
{
  g_ptr_array_unref (RPS_TURNS (object)->seats);
  g_clear_object (&RPS_TURNS (object)->reveal);

  G_OBJECT_CLASS (rps_turns_parent_class)->finalize (object);
}

static void
rps_turns_class_init (RpsTurnsClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_turns_get_property;
  G_OBJECT_CLASS (klass)->set_property = rps_turns_set_property;
  G_OBJECT_CLASS (klass)->finalize = rps_turns_finalize;

  props[PROP_TURN] = g_param_spec_uint ("turn", NULL, NULL, 0, RPS_NO_TURN, 0, G_PARAM_READABLE);
  props[PROP_N_PICKS] = g_param_spec_uint ("n-picks", NULL, NULL, 0, G_MAXINT, 0, G_PARAM_READABLE);
  props[PROP_PASSING] = g_param_spec_boolean ("passing", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_SHARE_KEYS] =
      g_param_spec_boolean ("share-keys", NULL, NULL, FALSE, G_PARAM_READWRITE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);
}

static void
rps_turns_init (RpsTurns *self)
{
  self->seats = g_ptr_array_new_with_free_func (release_seat);
}

RpsTurns *
rps_turns_new (RpsReveal *reveal)
{
  RpsTurns *self = g_object_new (RPS_TYPE_TURNS, NULL);

  g_set_object (&self->reveal, reveal);

  return self;
}

void
rps_turns_clear (RpsTurns *self)
{
  self->passer = NULL;
  g_ptr_array_set_size (self->seats, 0);
  self->n_seats = 0;
  self->guests = (RpsGuestCount){ 0 };
  update (self);
}

RpsSeat *
rps_turns_add_seat (RpsTurns *self, guint player)
{
  RpsLocalSeat *seat = g_object_new (rps_local_seat_get_type (), NULL);

  g_ptr_array_set_size (self->seats, MAX (self->seats->len, player + 1));
  self->seats->pdata[player] = seat;
  self->n_seats++;
  seat->turns = self;

  return RPS_SEAT (seat);
}

void
rps_turns_remove_seat (RpsTurns *self, guint player)
{
  if (player >= self->seats->len || self->seats->pdata[player] == NULL)
    return;

  if (self->passer == self->seats->pdata[player])
    self->passer = NULL;
  g_clear_pointer (&self->seats->pdata[player], release_seat);
  self->n_seats--;
  update (self);
}

RpsGuestCount
rps_turns_get_guests (RpsTurns *self)
{
  return self->guests;
}

void
rps_turns_set_guests (RpsTurns *self, RpsGuestCount guests)
{
  self->guests = guests;
  update (self);
}

guint
rps_turns_get_turn (RpsTurns *self)
{
  for (guint player = 0; player < self->seats->len; player++)
    if (get_state (self, player) == SEAT_ASKED)
      return player;

  return RPS_NO_TURN;
}

guint
rps_turns_get_n_picks (RpsTurns *self)
{
  guint n_picks = self->guests.n_picks;

  for (guint player = 0; player < self->seats->len; player++)
    n_picks += rps_turns_has_picked (self, player);

  return n_picks;
}

gboolean
rps_turns_has_picked (RpsTurns *self, guint player)
{
  return get_state (self, player) == SEAT_PICKED;
}

gboolean
rps_turns_is_passing (RpsTurns *self)
{
  return self->passer != NULL;
}

guint
rps_turns_get_passer (RpsTurns *self)
{
  guint player = RPS_NO_TURN;

  g_ptr_array_find (self->seats, self->passer, &player);

  return player;
}

guint
rps_turns_get_featured (RpsTurns *self)
{
  gboolean shaking = self->reveal != NULL && rps_reveal_is_shaking (self->reveal);

  return rps_turns_has_several (self) && !self->share_keys && !shaking ? rps_turns_get_turn (self)
                                                                       : RPS_NO_TURN;
}

gboolean
rps_turns_has_several (RpsTurns *self)
{
  return self->n_seats > 1;
}

gboolean
rps_turns_is_sharing (RpsTurns *self)
{
  return self->share_keys && rps_turns_has_several (self);
}

gboolean
rps_turns_has_guests (RpsTurns *self)
{
  return self->guests.n_seated > 0;
}

gboolean
rps_turns_has_only_guests (RpsTurns *self)
{
  return rps_turns_has_guests (self) && self->n_seats == 0;
}

gboolean
rps_turns_needs_key (RpsTurns *self)
{
  return self->guests.n_awaited > 0;
}

gboolean
rps_turns_needs_click (RpsTurns *self)
{
  return rps_turns_is_passing (self) && self->threw_by_pointer;
}

void
rps_turns_throw (RpsTurns *self, RpsThrow throw, gboolean by_pointer)
{
  guint turn = rps_turns_get_turn (self);

  if (turn == RPS_NO_TURN || rps_turns_is_passing (self) || rps_turns_is_sharing (self) ||
      (by_pointer && rps_turns_needs_key (self)) ||
      (self->n_seats + self->guests.n_seated > 1 && is_reveal_busy (self)))
    return;

  skip_reveal (self);

  /* If there is nobody left to pass to, update() clears this again. */
  self->passer = self->seats->pdata[turn];
  self->threw_by_pointer = by_pointer;
  pick (self, turn, throw);
}

void
rps_turns_throw_for (RpsTurns *self, guint player, RpsThrow throw)
{
  if (rps_turns_is_sharing (self) && get_state (self, player) == SEAT_ASKED &&
      !is_reveal_busy (self))
    pick (self, player, throw);
}

gboolean
rps_turns_pass (RpsTurns *self, gboolean by_pointer)
{
  if (!rps_turns_is_passing (self) || (rps_turns_needs_click (self) && !by_pointer))
    return FALSE;

  self->passer = NULL;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PASSING]);

  return TRUE;
}

void
rps_turns_take_back (RpsTurns *self)
{
  if (rps_turns_is_passing (self))
    take_back (g_steal_pointer (&self->passer));
}
