/* The seats of the people at this screen, and how they share it. One alone throws when asked.
 * Several take turns, and hand the screen over after each pick, or else share the keys and throw at
 * once. What is done out of turn is ignored. Players are known by their index in the game.
 *
 * Properties that notify:
 *   turn        the player who throws next, or RPS_NO_TURN
 *   n-picks     how many of them, and of the guests, have a hidden pick
 *   passing     the screen waits to be handed to the player whose turn it is
 *   share-keys  writable: the preference. Changing it takes back their hidden picks. */
#pragma once

#include "model/reveal.h"

#define RPS_NO_TURN G_MAXUINT

/* The players of the same game who are not at this screen, but can see it. */
typedef struct
{
  guint n_seated;
  guint n_awaited;
  guint n_picks;
} RpsGuestCount;

#define RPS_TYPE_TURNS (rps_turns_get_type ())
G_DECLARE_FINAL_TYPE (RpsTurns, rps_turns, RPS, TURNS, GObject)

/* @reveal tells it when the last round is still being shown. It is NULL for a game that asks only
 * after that. */
RpsTurns *rps_turns_new (RpsReveal *reveal);

/* For a new game: everyone leaves, and then each gets a seat, which belongs to @self. */
void rps_turns_clear (RpsTurns *self);
RpsSeat *rps_turns_add_seat (RpsTurns *self, guint player);

/* It does nothing for a player who is not at this screen. */
void rps_turns_remove_seat (RpsTurns *self, guint player);

RpsGuestCount rps_turns_get_guests (RpsTurns *self);
void rps_turns_set_guests (RpsTurns *self, RpsGuestCount guests);

guint rps_turns_get_turn (RpsTurns *self);
guint rps_turns_get_n_picks (RpsTurns *self);
gboolean rps_turns_has_picked (RpsTurns *self, guint player);
gboolean rps_turns_is_passing (RpsTurns *self);

/* Who hands the screen over, while it is passing. */
guint rps_turns_get_passer (RpsTurns *self);

/* Whom the screen belongs to, among several who take turns. RPS_NO_TURN while the fists shake. */
guint rps_turns_get_featured (RpsTurns *self);

/* Whether there is more than one person, and whether they also share the keys. */
gboolean rps_turns_has_several (RpsTurns *self);
gboolean rps_turns_is_sharing (RpsTurns *self);

/* Whether guests play, and whether only they do. */
gboolean rps_turns_has_guests (RpsTurns *self);
gboolean rps_turns_has_only_guests (RpsTurns *self);

/* Guests watch the screen, so until their picks are in, no throw can be made by pointer. */
gboolean rps_turns_needs_key (RpsTurns *self);

/* A pointer that rests on a throw's button would give the pick away. So after a throw by pointer,
 * only a click passes. */
gboolean rps_turns_needs_click (RpsTurns *self);

/* Throws for the player whose turn it is. Someone alone cuts the last round's animation short.
 * With others a throw during it is ignored, since it would be the next round's pick. */
void rps_turns_throw (RpsTurns *self, RpsThrow throw, gboolean by_pointer);

/* The same while the keys are shared. */
void rps_turns_throw_for (RpsTurns *self, guint player, RpsThrow throw);

/* Both end the hand-over. The first is FALSE if it did not. */
gboolean rps_turns_pass (RpsTurns *self, gboolean by_pointer);
void rps_turns_take_back (RpsTurns *self);
