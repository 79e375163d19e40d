/* The seat of a person at this screen. It hands a pick straight to the game, and keeps no copy.
 * RpsTurns decides when the person may use it. It emits "changed" when its state does. */
#pragma once

#include "model/seat.h"

typedef enum
{
  RPS_SEAT_IDLE,
  RPS_SEAT_ASKED,
  RPS_SEAT_PICKED,
} RpsSeatState;

#define RPS_TYPE_LOCAL_SEAT (rps_local_seat_get_type ())
G_DECLARE_FINAL_TYPE (RpsLocalSeat, rps_local_seat, RPS, LOCAL_SEAT, GObject)

RpsSeatState rps_local_seat_get_state (RpsLocalSeat *self);

/* The first does nothing unless the seat is asked, and the second unless it has picked. */
void rps_local_seat_pick (RpsLocalSeat *self, RpsThrow throw);
void rps_local_seat_take_back (RpsLocalSeat *self);
