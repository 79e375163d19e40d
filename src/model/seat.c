#include "model/seat.h"

static guint picked_signal;
static guint took_back_signal;

G_DEFINE_INTERFACE (RpsSeat, rps_seat, G_TYPE_OBJECT)

static void
rps_seat_default_init (RpsSeatInterface *iface)
{
  picked_signal = g_signal_new ("picked", RPS_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  took_back_signal = g_signal_new ("took-back", RPS_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

void
rps_seat_ask (RpsSeat *self, guint round)
{
  RPS_SEAT_GET_IFACE (self)->ask (self, round);
}

void
rps_seat_dismiss (RpsSeat *self)
{
  if (RPS_SEAT_GET_IFACE (self)->dismiss != NULL)
    RPS_SEAT_GET_IFACE (self)->dismiss (self);
}

void
rps_seat_tell (RpsSeat *self, const RpsThrow *throws, guint n_players, guint own)
{
  if (RPS_SEAT_GET_IFACE (self)->tell != NULL)
    RPS_SEAT_GET_IFACE (self)->tell (self, throws, n_players, own);
}

void
rps_seat_pick (RpsSeat *self, guint round, RpsThrow throw)
{
  g_signal_emit (self, picked_signal, 0, round, throw);
}

void
rps_seat_take_back (RpsSeat *self, guint round)
{
  g_signal_emit (self, took_back_signal, 0, round);
}
