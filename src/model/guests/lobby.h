/* Lets guests into the party, and has the game that is to be played with them. In it will be the
 * people on its list, who sit at this screen unless they are guests, and then the other guests who
 * are agreed.
 *
 * A name is a claim if it is a known person's, an away guest's, or has a seat: on the list or in a
 * game under way. Until a guest is vouched for, their name also becomes one by getting a seat or a
 * record.
 *
 * Its property "plan" is an RpsRequest, and notifies when any of it has changed. */

#pragma once

#include "model/play/session.h"

typedef enum
{
  RPS_GAME_MATCH,
  RPS_GAME_DECISION,
  RPS_GAME_TOURNAMENT,
} RpsGame;

/* What a guest asks for with a name that is not agreed. */
typedef enum
{
  RPS_CLAIM_NONE,
  RPS_CLAIM_RECORD,
  RPS_CLAIM_SEAT,  /* of someone at this screen */
  RPS_CLAIM_GUEST, /* the place of one who is away */
} RpsClaim;

#define RPS_TYPE_LOBBY (rps_lobby_get_type ())
G_DECLARE_FINAL_TYPE (RpsLobby, rps_lobby, RPS, LOBBY, GObject)

/* All of them must outlive it. */
RpsLobby *rps_lobby_new (GSettings *settings,
                         RpsPeople *people,
                         RpsHistory *history,
                         RpsEditor *editor,
                         RpsParty *party,
                         RpsSession *session);

/* The roster of @request is the list. Until this is called, it is a match with an empty list. The
 * session leaves its game, unless guests are invited to that and it is under way. */
void rps_lobby_plan (RpsLobby *self, RpsGame game, const RpsRequest *request);
RpsGame rps_lobby_get_game (RpsLobby *self);

/* Whether a game is what comes next: it has been planned since the last one started, or none is
 * under way. */
gboolean rps_lobby_is_ready (RpsLobby *self);

/* The rules, with what was left out taken from the settings. Its roster is empty. */
RpsRequest rps_lobby_get_rules (RpsLobby *self);

/* Those who will sit at this screen. */
RpsRoster rps_lobby_get_locals (RpsLobby *self);

/* Fills @people with as many of everyone as fit, and returns how many there are. */
guint rps_lobby_get_people (RpsLobby *self, RpsRoster *people);

/* Who plays a match, as indexes into the people, of whom there must be two. The second puts one of
 * them on @side, and if they were on the other, the two change places. */
void rps_lobby_get_rivals (RpsLobby *self, guint *rivals);
void rps_lobby_choose (RpsLobby *self, RpsSide side, guint person);

void rps_lobby_remove_local (RpsLobby *self, const RpsPlayer *name);

/* FALSE if there are too few people for the game, or too many. */
gboolean rps_lobby_start (RpsLobby *self);

/* @name is valid UTF-8. */
RpsDenial rps_lobby_join (RpsLobby *self, const char *name, guint *id);

RpsClaim rps_lobby_get_claim (RpsLobby *self, RpsGuest *guest);

/* From now on @guest is the person of a @name that the host gives, and takes their place on the
 * list along. What they have played stays as it is. */
RpsDenial rps_lobby_rename (RpsLobby *self, RpsGuest *guest, const char *name);

/* After the first, the person plays on at this screen. After the second, they have left. */
void rps_lobby_move_here (RpsLobby *self, RpsGuest *guest);
void rps_lobby_remove (RpsLobby *self, RpsGuest *guest);
