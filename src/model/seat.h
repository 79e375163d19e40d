/* A seat is where a player's picks come from: a person at this screen, an opponent, or anything
 * else that implements this. A game asks, and the seat answers at once or at any later time.
 * In one game, only one seat may answer at once, or the rounds would never stop. Rounds are
 * numbered from 0. */
#pragma once

#include <glib-object.h>

#include "core/throw.h"

#define RPS_TYPE_SEAT (rps_seat_get_type ())
G_DECLARE_INTERFACE (RpsSeat, rps_seat, RPS, SEAT, GObject)

struct _RpsSeatInterface
{
  GTypeInterface parent;

  /* A pick is wanted for @round. */
  void (*ask) (RpsSeat *self, guint round);

  /* Optional. No pick is wanted any more: the game is over or gone, or the seat has been replaced.
   * A seat that answers later must cancel that here. */
  void (*dismiss) (RpsSeat *self);

  /* Optional. A round is complete. Of everyone's @throws, the seat's is at the index @own. */
  void (*tell) (RpsSeat *self, const RpsThrow *throws, guint n_players, guint own);
};

/* For games. */
void rps_seat_ask (RpsSeat *self, guint round);
void rps_seat_dismiss (RpsSeat *self);
void rps_seat_tell (RpsSeat *self, const RpsThrow *throws, guint n_players, guint own);

/* For seats. These emit "picked" (round, throw) and "took-back" (round). A game ignores a second
 * pick, and anything for a round other than the one being played. */
void rps_seat_pick (RpsSeat *self, guint round, RpsThrow throw);
void rps_seat_take_back (RpsSeat *self, guint round);
