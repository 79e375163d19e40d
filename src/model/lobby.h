/* The game that is to be played with guests, and who will be in it: the people on its list, who sit
 * at this screen unless a guest has their name, and then the other guests who are agreed.
 *
 * It emits "changed", also when the party has. */
#pragma once

#include "model/game-manager.h"

#define RPS_TYPE_LOBBY (rps_lobby_get_type ())
G_DECLARE_FINAL_TYPE (RpsLobby, rps_lobby, RPS, LOBBY, GObject)

/* @manager must outlive it. */
RpsLobby *rps_lobby_new (RpsGameManager *manager);

/* The roster of @request is the list. Until this is called, it is a match with an empty list. */
void rps_lobby_plan (RpsLobby *self, RpsShow game, const RpsRequest *request);
RpsShow rps_lobby_get_game (RpsLobby *self);

/* The rules, with what was left out taken from the settings. Ignore its roster. */
RpsRequest rps_lobby_get_rules (RpsLobby *self);

/* Those who will sit at this screen. */
RpsRoster rps_lobby_get_locals (RpsLobby *self);

/* Fills @people with as many of everyone as fit, and returns how many there are. */
guint rps_lobby_get_people (RpsLobby *self, RpsRoster *people);

/* Who plays a match, as indexes into the people, of whom there must be two. The second puts one of
 * them on @side, and if they were on the other, the two change places. */
void rps_lobby_get_rivals (RpsLobby *self, guint *rivals);
void rps_lobby_choose (RpsLobby *self, RpsSide side, guint person);

/* Takes someone off the list. The second puts a guest on it, to play on at this screen. */
void rps_lobby_remove_local (RpsLobby *self, const RpsPlayer *person);
void rps_lobby_move_here (RpsLobby *self, RpsGuest *guest);

/* Whether what the guests are shown is still being played, and whether @guest has a part in that.
 */
gboolean rps_lobby_is_under_way (RpsLobby *self);
gboolean rps_lobby_is_playing (RpsLobby *self, const RpsGuest *guest);

/* FALSE if there are too few people for the game, or too many. */
gboolean rps_lobby_start (RpsLobby *self);
