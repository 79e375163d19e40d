/* The guests of an invitation: a GListModel of RpsGuest, in the order of joining. No two who are
 * agreed are the same person. Nothing here knows of the network.
 *
 * Its properties "address" and "door-closed" notify. Signals:
 *   guests-changed  one has come, gone or changed
 *   dropped (guest's id)  they are a guest no more */

#pragma once

#include <gio/gio.h>

#include "core/roster.h"
#include "model/guests/guest.h"

#define RPS_PARTY_MOST RPS_ROSTER_MOST

typedef enum
{
  RPS_DENIAL_NONE,
  RPS_DENIAL_BLANK,
  RPS_DENIAL_TOO_LONG,
  RPS_DENIAL_TAKEN,
  RPS_DENIAL_FULL,
  RPS_DENIAL_DOOR,
  RPS_DENIAL_CROWDED, /* too many from one device, which only the server can tell */
} RpsDenial;

#define RPS_TYPE_PARTY (rps_party_get_type ())
G_DECLARE_FINAL_TYPE (RpsParty, rps_party, RPS, PARTY, GObject)

/* Both must outlive it. */
RpsParty *rps_party_new (RpsPeople *people, const RpsClock *clock);

/* Where guests can join, or NULL with no invitation. Setting it drops every guest. */
const char *rps_party_get_address (RpsParty *self);
void rps_party_set_address (RpsParty *self, const char *address);

/* Whether nobody more may join. */
gboolean rps_party_is_door_closed (RpsParty *self);
void rps_party_set_door_closed (RpsParty *self, gboolean closed);

/* The guests are borrowed. The last two may give NULL, and the last looks for a folded name among
 * those who are agreed. */
guint rps_party_count (RpsParty *self);
RpsGuest *rps_party_get (RpsParty *self, guint index);
RpsGuest *rps_party_get_guest (RpsParty *self, guint id);
RpsGuest *rps_party_find (RpsParty *self, const char *key);

/* Why nobody can join now. The second is why nobody but @own, who may be NULL, can have this
 * @name, which is valid UTF-8. Whether it is a known person's makes no difference to that. */
RpsDenial rps_party_check_door (RpsParty *self);
RpsDenial rps_party_check_name (RpsParty *self, const char *name, RpsGuest *own);

/* rps_lobby_join() makes the checks, and knows whether it is a claim. */
RpsGuest *rps_party_add (RpsParty *self, const RpsPlayer *name, gboolean is_claim);

/* @guest has been heard from. */
void rps_party_hear (RpsParty *self, RpsGuest *guest);

/* The rest is for the host. The first agrees to every claim. The second lets @guest play as the
 * person of this @name, or for NULL of their own, in the place of any other guest. */
void rps_party_agree (RpsParty *self);
void rps_party_agree_to (RpsParty *self, RpsGuest *guest, const RpsPlayer *name);

/* Vouches for all who are agreed. Call it before starting a game for them. */
void rps_party_vouch (RpsParty *self);

void rps_party_drop (RpsParty *self, RpsGuest *guest);
