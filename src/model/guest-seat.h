/* A guest's seat in one game. Each time that it is asked it has a new turn, a number that no other
 * seat ever has, so that a pick which comes twice or late can be told from the one that is wanted.
 *
 * It emits "changed" when it is asked, has picked, or is dismissed. */
#pragma once

#include "model/party.h"
#include "model/seat.h"

#define RPS_TYPE_GUEST_SEAT (rps_guest_seat_get_type ())
G_DECLARE_FINAL_TYPE (RpsGuestSeat, rps_guest_seat, RPS, GUEST_SEAT, GObject)

/* @party must outlive the game. */
RpsGuestSeat *rps_guest_seat_new (RpsParty *party);

/* 0 unless a pick is wanted. */
guint rps_guest_seat_get_turn (RpsGuestSeat *self);
gboolean rps_guest_seat_has_picked (RpsGuestSeat *self);

/* Hands @throw to the game, if @turn is the seat's. It keeps no copy. */
void rps_guest_seat_pick (RpsGuestSeat *self, guint turn, RpsThrow throw);
