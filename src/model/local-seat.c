#include "model/local-seat.h"

struct _RpsLocalSeat
{
  GObject parent_instance;

  RpsSeatState state;
  guint round;
};

static guint changed_signal;

static void
set_state (RpsLocalSeat *self, RpsSeatState state)
{
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

static void
ask (RpsSeat *seat, guint round)
{
  RPS_LOCAL_SEAT (seat)->round = round;
  set_state (RPS_LOCAL_SEAT (seat), RPS_SEAT_ASKED);
}

static void
dismiss (RpsSeat *seat)
{
  set_state (RPS_LOCAL_SEAT (seat), RPS_SEAT_IDLE);
}

static void
seat_init (RpsSeatInterface *iface)
{
  iface->ask = ask;
  iface->dismiss = dismiss;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RpsLocalSeat,
                               rps_local_seat,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RPS_TYPE_SEAT, seat_init))

static void
rps_local_seat_class_init (RpsLocalSeatClass *klass)
{
  changed_signal = g_signal_new ("changed", RPS_TYPE_LOCAL_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rps_local_seat_init (RpsLocalSeat *self)
{
}

RpsSeatState
rps_local_seat_get_state (RpsLocalSeat *self)
{
  return self->state;
}

void
rps_local_seat_pick (RpsLocalSeat *self, RpsThrow throw)
{
  if (self->state != RPS_SEAT_ASKED)
    return;

  set_state (self, RPS_SEAT_PICKED);
  rps_seat_pick (RPS_SEAT (self), self->round, throw);
}

void
rps_local_seat_take_back (RpsLocalSeat *self)
{
  if (self->state != RPS_SEAT_PICKED)
    return;

  set_state (self, RPS_SEAT_ASKED);
  rps_seat_take_back (RPS_SEAT (self), self->round);
}
