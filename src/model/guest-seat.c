#include "model/guest-seat.h"

struct _RpsGuestSeat
{
  GObject parent_instance;

  RpsParty *party;
  guint round;
  guint turn;
  gboolean has_picked;
};

static guint changed_signal;

static void seat_init (RpsSeatInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RpsGuestSeat,
                               rps_guest_seat,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RPS_TYPE_SEAT, seat_init))

static void
set_state (RpsGuestSeat *self, guint turn, gboolean has_picked)
{
  if (self->turn == turn && self->has_picked == has_picked)
    return;

  self->turn = turn;
  self->has_picked = has_picked;
  g_signal_emit (self, changed_signal, 0);
}

/* A game may repeat its question while a pick is on its way. */
static void
ask (RpsSeat *seat, guint round)
{
  RpsGuestSeat *self = RPS_GUEST_SEAT (seat);

  if (self->turn != 0 && self->round == round)
    return;

  self->round = round;
  set_state (self, rps_party_draw_turn (self->party), FALSE);
}

static void
dismiss (RpsSeat *seat)
{
  set_state (RPS_GUEST_SEAT (seat), 0, FALSE);
}

static void
seat_init (RpsSeatInterface *iface)
{
  iface->ask = ask;
  iface->dismiss = dismiss;
}

static void
rps_guest_seat_class_init (RpsGuestSeatClass *klass)
{
  changed_signal = g_signal_new ("changed", RPS_TYPE_GUEST_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rps_guest_seat_init (RpsGuestSeat *self)
{
}

RpsGuestSeat *
rps_guest_seat_new (RpsParty *party)
{
  RpsGuestSeat *self = g_object_new (RPS_TYPE_GUEST_SEAT, NULL);

  self->party = party;

  return self;
}

guint
rps_guest_seat_get_turn (RpsGuestSeat *self)
{
  return self->turn;
}

gboolean
rps_guest_seat_has_picked (RpsGuestSeat *self)
{
  return self->has_picked;
}

void
rps_guest_seat_pick (RpsGuestSeat *self, guint turn, RpsThrow throw)
{
  if (turn == 0 || turn != self->turn)
    return;

  set_state (self, 0, TRUE);
  rps_seat_pick (RPS_SEAT (self), self->round, throw);
}
