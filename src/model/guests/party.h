/* The guests of an invitation: a GListModel of RpsGuest, in the order in which they took their
 * names. Several browsers can give one name. One of them holds it, and the others have a claim.
 * Nothing here knows of the network.
 *
 * Its properties "address", "cut-off" and "door-closed" notify. Signals:
 *   guests-changed  one has come, gone or changed
 *   parted (guest's id, RpsParting)  their browser stands for them no more */

#pragma once

#include <gio/gio.h>

#include "core/roster.h"
#include "model/guests/guest.h"

/* Of those who are here. Whoever comes back is let in beyond that. */
#define RPS_PARTY_MOST RPS_ROSTER_MOST

typedef enum
{
  RPS_DENIAL_NONE,
  RPS_DENIAL_BLANK,
  RPS_DENIAL_TOO_LONG,
  RPS_DENIAL_TAKEN,
  RPS_DENIAL_FULL,
  RPS_DENIAL_DOOR,
  RPS_DENIAL_CROWDED, /* too many from one address, which only the server can tell */
  RPS_DENIAL_PLAYING,
  RPS_DENIAL_DECIDING,
} RpsDenial;

typedef enum
{
  RPS_PARTING_PLAIN, /* there is nothing to tell them */
  RPS_PARTING_LEFT,
  RPS_PARTING_REMOVED,
  RPS_PARTING_MOVED_HERE,
  RPS_PARTING_REPLACED,
  RPS_PARTING_LAPSED, /* they were away, and their place was needed */
} RpsParting;

#define RPS_TYPE_PARTY (rps_party_get_type ())
G_DECLARE_FINAL_TYPE (RpsParty, rps_party, RPS, PARTY, GObject)

/* Both must outlive it. */
RpsParty *rps_party_new (RpsPeople *people, const RpsClock *clock);

/* Where guests can join. NULL ends the invitation, and drops them. After a move to another address
 * they are away, and keep their seats. Either opens the door, since that hides the code. */
const char *rps_party_get_address (RpsParty *self);
void rps_party_set_address (RpsParty *self, const char *address);

/* Whether the address leads nowhere now. */
gboolean rps_party_is_cut_off (RpsParty *self);
void rps_party_set_cut_off (RpsParty *self, gboolean cut_off);

/* Whoever joins while it is closed stays outside. */
gboolean rps_party_is_door_closed (RpsParty *self);
void rps_party_set_door_closed (RpsParty *self, gboolean closed);

/* The guests are borrowed, and the last may be NULL. */
guint rps_party_count (RpsParty *self);
RpsGuest *rps_party_get (RpsParty *self, guint index);
RpsGuest *rps_party_get_guest (RpsParty *self, guint id);

/* Of those inside, how many are no further off than this @presence. */
guint rps_party_count_inside (RpsParty *self, RpsPresence presence);

/* Whether anyone is inside, and has not gone. */
gboolean rps_party_has_guests (RpsParty *self);

/* The guests, and after them those who were guests lately. Free the list, but not them. */
GPtrArray *rps_party_list_backers (RpsParty *self);

/* At most one guest has the remote. Either may be NULL. */
RpsGuest *rps_party_get_remote (RpsParty *self);
void rps_party_give_remote (RpsParty *self, RpsGuest *guest);

/* Whether its code is worth showing: it has an address that can be reached, and an open door. */
gboolean rps_party_is_open (RpsParty *self);

/* Why nobody new can come in now. */
RpsDenial rps_party_check_door (RpsParty *self);

/* From here to rps_party_vouch() is in party-names.c. */

/* Who holds a folded name, or NULL. The first looks only among those who are agreed. Failing that,
 * the second gives the first one inside who claimed it. */
RpsGuest *rps_party_find (RpsParty *self, const char *key);
RpsGuest *rps_party_find_holder (RpsParty *self, const char *key);

/* The holder of a @name that is not folded. */
RpsGuest *rps_party_find_named (RpsParty *self, const RpsPlayer *name);

/* Whether @guest does not hold their name, and another who is here gives it too. */
gboolean rps_party_is_contested (RpsParty *self, RpsGuest *guest);

/* Why nobody can have this @name, which is valid UTF-8. The second also minds who is using it, but
 * for @own, who may be NULL. Whether it is a known person's makes no difference. */
RpsDenial rps_party_check_spelling (const char *name);
RpsDenial rps_party_check_name (RpsParty *self, const char *name, RpsGuest *own);

/* Whether rps_party_agree() would agree to @guest's claim, and to anyone's. It does for all who are
 * here, if no other browser is using the name, and takes no seat from this screen for a watcher. */
gboolean rps_party_would_agree (RpsParty *self, RpsGuest *guest);
gboolean rps_party_can_agree (RpsParty *self);
void rps_party_agree (RpsParty *self);

/* Lets @guest play as the person of this @name, or for NULL of their own, in the place of whoever
 * holds it. */
void rps_party_agree_to (RpsParty *self, RpsGuest *guest, const RpsPlayer *name);

/* Vouches for all who are agreed. Call it before starting a game for them. */
void rps_party_vouch (RpsParty *self);

/* The rest is for the lobby, which makes the checks. */

/* "guests-changed" waits for the last thaw, so that a seat passes straight from guest to guest. */
void rps_party_freeze (RpsParty *self);
void rps_party_thaw (RpsParty *self);

/* Both leave the guest with a claim. */
RpsGuest *rps_party_add (RpsParty *self, const RpsPlayer *name);
void rps_party_rename (RpsParty *self, RpsGuest *guest, const RpsPlayer *name);

/* From outside. They come after those who hold a name already. */
void rps_party_let_in (RpsParty *self, RpsGuest *guest);

/* After the first they have left, and keep their seats. After the second they are no guest. */
void rps_party_see_off (RpsParty *self, RpsGuest *guest);
void rps_party_drop (RpsParty *self, RpsGuest *guest, RpsParting parting);
