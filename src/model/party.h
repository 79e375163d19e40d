/* The guests of an invitation, who play from their own devices. They stay from game to game, and
 * have the seat of whoever has their name. Nothing here knows of the network.
 *
 * A guest gets a seat in two steps. First their name is agreed, which a new name is at once. One
 * that is already somebody's is a claim until the host agrees: that of a known person, of someone
 * in a game or on the lobby's list, or of a guest who is away. Then they are vouched for, when the
 * host agrees or starts a game for all. Before that, a name that gets listed becomes a claim.
 *
 * Signals:
 *   changed                any of it has
 *   dropped (guest's id)   they are a guest no more
 *   removing (RpsGuest)    the host is about to remove them
 *   is-listed (RpsPlayer)  handlers return whether they have a seat for this person */
#pragma once

#include "model/editor.h"

#define RPS_PARTY_MOST RPS_ROSTER_MOST
#define RPS_PARTY_AWAY_SECONDS 15

typedef struct
{
  guint id; /* from 1, and never used again */
  RpsPlayer person;
  char *key;           /* the name, folded */
  gboolean is_agreed;  /* their name is no claim, or no longer */
  gboolean is_vouched; /* the host has let them play under it */
  gboolean is_away;
  GHashTable *calls; /* see model/calls.h */
} RpsGuest;

/* What the guests are shown, and can take part in. */
typedef enum
{
  RPS_SHOW_NOTHING,
  RPS_SHOW_MATCH,
  RPS_SHOW_DECISION,
  RPS_SHOW_TOURNAMENT, /* between its matches */
} RpsShow;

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

/* All three must outlive it. A guest follows when @editor renames them. */
RpsParty *rps_party_new (RpsHistory *history, RpsEditor *editor, const RpsClock *clock);

/* Where guests can join, or NULL with no invitation. Setting it drops every guest. */
const char *rps_party_get_address (RpsParty *self);
void rps_party_set_address (RpsParty *self, const char *address);

/* Whether nobody more may join. */
gboolean rps_party_is_door_closed (RpsParty *self);
void rps_party_set_door_closed (RpsParty *self, gboolean closed);

RpsShow rps_party_get_show (RpsParty *self);
void rps_party_set_show (RpsParty *self, RpsShow show);

/* The last tournament if guests have seen it under way, or else NULL. */
RpsTournamentSeries *rps_party_get_tournament (RpsParty *self);

/* Of RpsGuest, in the order of joining. A guest lives until they are dropped. */
const GPtrArray *rps_party_get_guests (RpsParty *self);

/* Both may give NULL. The second looks for a folded name, among those who are agreed. */
RpsGuest *rps_party_get_guest (RpsParty *self, guint id);
RpsGuest *rps_party_find (RpsParty *self, const char *key);

/* Why nobody can join now. */
RpsDenial rps_party_check_door (RpsParty *self);

/* @name is valid UTF-8. Whether it is a known person's makes no difference to the result. */
RpsDenial rps_party_join (RpsParty *self, const char *name, guint *id);

/* Whether someone in a game or on the lobby's list has the name of @guest. */
gboolean rps_party_is_listed (RpsParty *self, const RpsGuest *guest);

/* Call it when "is-listed" may have new answers. Setting the show does so. */
void rps_party_review (RpsParty *self);

/* @guest has been heard from. They are away once that is RPS_PARTY_AWAY_SECONDS ago. */
void rps_party_hear (RpsParty *self, RpsGuest *guest);

/* A number from 1 that it has not given before. */
guint rps_party_draw_turn (RpsParty *self);

/* The rest is for the host. These agree to every claim, and to one. */
void rps_party_agree (RpsParty *self);
void rps_party_agree_to (RpsParty *self, RpsGuest *guest);

/* Vouches for all who are agreed. Call it before starting a game for them. */
void rps_party_vouch (RpsParty *self);

/* A name that the host gives is agreed. */
RpsDenial rps_party_rename (RpsParty *self, RpsGuest *guest, const char *name);

/* After the first, the person plays on at this screen. After the second, they have left. */
void rps_party_hand_back (RpsParty *self, RpsGuest *guest);
void rps_party_remove (RpsParty *self, RpsGuest *guest);
