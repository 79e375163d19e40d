/* Where the people of one game sit: in a guest's seat while a guest has their name, and otherwise
 * at this screen. Players are known by their index in the game.
 *
 * It emits "moved" (player, RpsSeat) when someone has a new seat, which the game must be given, and
 * "changed" when a guest's seat has. */
#pragma once

#include "model/guest-seat.h"
#include "model/turns.h"

#define RPS_TYPE_SEATING (rps_seating_get_type ())
G_DECLARE_FINAL_TYPE (RpsSeating, rps_seating, RPS, SEATING, GObject)

/* Both must outlive it. */
RpsSeating *rps_seating_new (RpsParty *party, RpsTurns *turns);

/* For a new game: everyone leaves, and then each in order gets a seat, which the caller does not
 * own. */
void rps_seating_clear (RpsSeating *self);
RpsSeat *rps_seating_add (RpsSeating *self, const RpsPlayer *person);

/* The seat of the guest with this id, or NULL. If they have one, it sets @player unless that is
 * NULL. */
RpsGuestSeat *rps_seating_find (RpsSeating *self, guint guest, guint *player);

/* The other way round. NULL for someone at this screen. */
RpsGuest *rps_seating_get_guest (RpsSeating *self, guint player);

/* As rps_guest_seat_pick(), if the guest has a seat. */
void rps_seating_pick (RpsSeating *self, guint guest, guint turn, RpsThrow throw);
