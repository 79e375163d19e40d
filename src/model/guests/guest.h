/* Someone who plays from their own device. They stay from game to game, and have the seats of their
 * person.
 *
 * A guest gets a seat in two steps. First their name is agreed, which a new name is at once. One
 * that is already somebody's is a claim until the host agrees, and so long their person is a
 * stranger, who can only be in a decision. Then they are vouched for, when the host agrees or
 * starts a game for all.
 *
 * Its properties notify: "name", and one for each RpsGuestFact. */

#pragma once

#include "model/clock.h"
#include "model/people/person.h"

#define RPS_GUEST_AWAY_SECONDS 15
#define RPS_GUEST_GONE_SECONDS 180

/* How long a browser has to show that it is still there, when another asks for its seat. */
#define RPS_GUEST_CHALLENGE_SECONDS 4

typedef enum
{
  RPS_TRUST_CLAIM,
  RPS_TRUST_AGREED,
  RPS_TRUST_VOUCHED,
} RpsTrust;

typedef enum
{
  RPS_PRESENCE_HERE,
  RPS_PRESENCE_AWAY,
  RPS_PRESENCE_GONE, /* they have been away for long, and can still come back */
  RPS_PRESENCE_LEFT, /* they have said so, and are kept only for their seat */
} RpsPresence;

/* What the host is asked to agree to. */
typedef enum
{
  RPS_CLAIM_NONE,
  RPS_CLAIM_RECORD,
  RPS_CLAIM_SEAT,      /* of someone at this screen */
  RPS_CLAIM_GUEST,     /* the place of one who is away */
  RPS_CLAIM_CONTESTED, /* a name that another browser is using */
} RpsClaim;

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

/* It does nothing for a guest whose name has not been agreed to. */
void rps_guest_vouch (RpsGuest *self);
RpsClaim rps_guest_get_claim (RpsGuest *self);

/* Whether their claim is to more than a record. */
gboolean rps_guest_wants_seat (RpsGuest *self);

/* Someone who has left has gone too, and someone who has gone is away. */
gboolean rps_guest_is_away (RpsGuest *self);
gboolean rps_guest_is_gone (RpsGuest *self);
gboolean rps_guest_has_left (RpsGuest *self);

/* Whether they came while the door was closed, and have not been let in. They see no game. */
gboolean rps_guest_is_outside (RpsGuest *self);

/* Whether they have a part in the game under way. */
gboolean rps_guest_is_playing (RpsGuest *self);

/* Whether they want no part in the next game. */
gboolean rps_guest_is_watching (RpsGuest *self);
void rps_guest_set_watching (RpsGuest *self, gboolean watching);

/* Whether the host has given them the power to choose, start and pause games. */
gboolean rps_guest_has_remote (RpsGuest *self);

/* Whether they can be dealt into a decision now, with no word from the host. */
gboolean rps_guest_is_ready (RpsGuest *self);

/* They are here until RPS_GUEST_AWAY_SECONDS after this. */
void rps_guest_hear (RpsGuest *self);

/* How often another browser has asked for their name. */
guint rps_guest_count_challenges (RpsGuest *self);

/* What their page joined with, to be known by until it has a token, or NULL. It is taken. */
const char *rps_guest_get_ticket (RpsGuest *self);
void rps_guest_set_ticket (RpsGuest *self, char *ticket);

/* Whom they have backed, which only model/room/backing.c can read, and how it tells of a change. */
GHashTable *rps_guest_get_choices (RpsGuest *self);
void rps_guest_note_choice (RpsGuest *self);

/* The rest is for this folder's own use. */

typedef enum
{
  RPS_GUEST_TRUST = 1,
  RPS_GUEST_PRESENCE,
  RPS_GUEST_CLAIM,
  RPS_GUEST_OUTSIDE,
  RPS_GUEST_PLAYING,
  RPS_GUEST_WATCHING,
  RPS_GUEST_REMOTE,
  RPS_GUEST_CHOICES, /* how often they have backed someone */
  RPS_GUEST_CHALLENGES,
  RPS_GUEST_WISH, /* a face that they have chosen, and the history may not have yet, or 0 */
} RpsGuestFact;

/* @clock must outlive it. */
RpsGuest *rps_guest_new (guint id, RpsPerson *person, RpsTrust trust, const RpsClock *clock);

guint rps_guest_get_fact (RpsGuest *self, RpsGuestFact fact);
void rps_guest_set_fact (RpsGuest *self, RpsGuestFact fact, guint value);
void rps_guest_set_person (RpsGuest *self, RpsPerson *person, RpsTrust trust);
void rps_guest_set_presence (RpsGuest *self, RpsPresence presence);

/* They are away unless they are heard within RPS_GUEST_CHALLENGE_SECONDS of the first. */
void rps_guest_challenge (RpsGuest *self);

/* Whether their own person has been merged into another. */
gboolean rps_guest_is_merged (RpsGuest *self);

/* They have backed whom @other has, and watch if @other did. The remote does not pass. */
void rps_guest_succeed (RpsGuest *self, RpsGuest *other);
