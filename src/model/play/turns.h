/* How the people at this screen share a table. One alone throws when asked. Several take turns, and
 * hand the screen over after each pick, or else share the keys and throw at once. What is done out
 * of turn is ignored. */

#pragma once

#include "model/play/table.h"

/* Who throws next at this screen, or RPS_NO_SEAT. */
guint rps_turns_get_turn (RpsTable *table);

/* Whom the screen belongs to, among several who take turns, or RPS_NO_SEAT. */
guint rps_turns_get_featured (RpsTable *table);

/* Who has picked and has yet to hand the screen over, or RPS_NO_SEAT. */
guint rps_turns_get_passer (RpsTable *table);
gboolean rps_turns_is_passing (RpsTable *table);

/* Whether there is more than one person, and whether they also share the keys. Changing that takes
 * back their hidden picks. */
gboolean rps_turns_has_several (RpsTable *table);
gboolean rps_turns_is_sharing (RpsTable *table);
void rps_turns_set_sharing (RpsTable *table, gboolean shares_keys);

/* Whether guests play, and whether only they do. */
gboolean rps_turns_has_guests (RpsTable *table);
gboolean rps_turns_has_only_guests (RpsTable *table);

/* Guests watch the screen, so until their picks are in, no throw can be made by pointer. */
gboolean rps_turns_needs_key (RpsTable *table);

/* A pointer that rests on a throw's button would give the pick away. So after a throw by pointer,
 * only a click passes. */
gboolean rps_turns_needs_click (RpsTable *table);

/* Throws for whoever's turn it is. Someone alone cuts the last round's animation short.
 * With others a throw during it is ignored, since it would be the next round's pick. */
void rps_turns_throw (RpsTable *table, RpsThrow throw, gboolean by_pointer);

/* The same while the keys are shared. */
void rps_turns_throw_for (RpsTable *table, guint seat, RpsThrow throw);

/* Both end the hand-over. The first is FALSE if it did not. */
gboolean rps_turns_pass (RpsTable *table, gboolean by_pointer);
void rps_turns_take_back (RpsTable *table);
