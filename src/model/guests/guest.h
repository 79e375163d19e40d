/* Someone who plays from their own device. They stay from game to game, and have the seats of their
 * person.
 *
 * A guest gets a seat in two steps. First their name is agreed, which a new name is at once. One
 * that is already somebody's is a claim until the host agrees, and so long their person is a
 * stranger. Then they are vouched for, when the host agrees or starts a game for all.
 *
 * Its properties "name", "agreed" and "away" notify. */

#pragma once

#include "model/clock.h"
#include "model/people/person.h"

#define RPS_GUEST_AWAY_SECONDS 15

typedef enum
{
  RPS_TRUST_CLAIM,
  RPS_TRUST_AGREED,
  RPS_TRUST_VOUCHED,
} RpsTrust;

#define RPS_TYPE_GUEST (rps_guest_get_type ())
G_DECLARE_FINAL_TYPE (RpsGuest, rps_guest, RPS, GUEST, GObject)

/* From 1, and never used again. */
guint rps_guest_get_id (RpsGuest *self);

/* The first is resolved, and the others are its own. */
RpsPerson *rps_guest_get_person (RpsGuest *self);
const RpsPlayer *rps_guest_get_player (RpsGuest *self);
const char *rps_guest_get_key (RpsGuest *self);

gboolean rps_guest_is_agreed (RpsGuest *self);
gboolean rps_guest_is_vouched (RpsGuest *self);
gboolean rps_guest_is_away (RpsGuest *self);

/* The rest is for this folder's own use. */

/* @clock must outlive it. */
RpsGuest *rps_guest_new (guint id, RpsPerson *person, RpsTrust trust, const RpsClock *clock);

/* A NULL @person stays as it is. */
void rps_guest_set (RpsGuest *self, RpsPerson *person, RpsTrust trust);
RpsTrust rps_guest_get_trust (RpsGuest *self);

/* Whether their own person has been merged into another. */
gboolean rps_guest_is_merged (RpsGuest *self);

/* They are away once they were last heard RPS_GUEST_AWAY_SECONDS ago. */
void rps_guest_hear (RpsGuest *self);

/* For guesses.c. */
GHashTable *rps_guest_get_guesses (RpsGuest *self);
void rps_guest_take_guesses (RpsGuest *self, RpsGuest *other);
