/* One object for each person, whoever holds it: a seat, a guest or the lobby's list. So a rename is
 * one notification of the property "name", which is NULL once they are forgotten.
 *
 * Someone who is merged or forgotten keeps their object, so that Undo can bring them back. Compare
 * people with rps_person_resolve(). */

#pragma once

#include <glib-object.h>

#include "core/player.h"

#define RPS_TYPE_PERSON (rps_person_get_type ())
G_DECLARE_FINAL_TYPE (RpsPerson, rps_person, RPS, PERSON, GObject)

/* Someone who only says that they have this name. They are among no RpsPeople, and keep the
 * face that comes with @name. */
RpsPerson *rps_person_new_stranger (const RpsPlayer *name);

/* Who they are now: themselves, the person whom they were merged into, or NULL if forgotten. */
RpsPerson *rps_person_resolve (RpsPerson *self);

/* Their name, or the last that they had, as the core has it and folded. Both live until it
 * notifies. */
const RpsPlayer *rps_person_get_player (RpsPerson *self);
const char *rps_person_get_key (RpsPerson *self);

/* Gives them the spelling and the face of @same, which is their own name. */
void rps_person_amend (RpsPerson *self, const RpsPlayer *same);

/* Everyone whom anything holds, by name. It holds nobody itself. */
typedef struct _RpsPeople RpsPeople;

RpsPeople *rps_people_new (void);
void rps_people_free (RpsPeople *self);

/* A new reference to the one person of this @name. The second is for all of them. */
RpsPerson *rps_people_get (RpsPeople *self, const RpsPlayer *name);
GPtrArray *rps_people_get_all (RpsPeople *self);

/* As rps_people_get(), for a @name that was given at this screen, whose spelling they take. */
RpsPerson *rps_people_meet (RpsPeople *self, const RpsPlayer *name);

/* Gives @person a @name. If that is someone else's they are merged into them, and for a name of all
 * zeros they are forgotten. Giving them their old name undoes any of the three. */
void rps_people_rename (RpsPeople *self, RpsPerson *person, const RpsPlayer *name);
