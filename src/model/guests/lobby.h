/* The party's home: it lets guests in, and has the game that is to be played next. In that will be
 * the people on its list, who sit at this screen unless they are guests, and then the other guests.
 * Guests who are away or only watch are left out, and a Rumble has only guests.
 *
 * A name is a claim if it is a known person's, another guest's, or has a seat: on the list or in a
 * game under way. Until a guest is vouched for, their name also becomes one by getting a seat or a
 * record. The lobby works out each guest's claim, and whether they are playing.
 *
 * Signals:
 *   changed  anything that it tells may have
 *   planned  it has been given a game */

#pragma once

#include "model/guests/honours.h"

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

/* Changes the game and its rules, and nothing else. */
void rps_lobby_set_game (RpsLobby *self, RpsGame game, const RpsRequest *rules);
RpsGame rps_lobby_get_game (RpsLobby *self);

/* The rules, with what was left out taken from the settings. Its roster is empty. */
RpsRequest rps_lobby_get_rules (RpsLobby *self);

/* Those who will sit at this screen. Adding the name of a guest who is away or only watches moves
 * their seat here.
 */
RpsRoster rps_lobby_get_locals (RpsLobby *self);
void rps_lobby_add_local (RpsLobby *self, const RpsPlayer *name);
void rps_lobby_remove_local (RpsLobby *self, const RpsPlayer *name);

/* Fills @people with as many as fit of those whom a start would deal in, and returns how many there
 * are. */
guint rps_lobby_get_people (RpsLobby *self, RpsRoster *people);

/* Who plays a match, as indexes into the people, of whom there must be two. The second puts one of
 * them on @side, and if they were on the other, the two change places. */
void rps_lobby_get_rivals (RpsLobby *self, guint *rivals);
void rps_lobby_choose (RpsLobby *self, RpsSide side, guint person);

/* The kind of game that was left unfinished, as by a restart, and that this party would go on with.
 * It is none while another is under way. @absent, unless it is NULL, gets those in it who are not
 * guests. */
RpsGame rps_lobby_get_unfinished (RpsLobby *self, RpsRoster *absent);

/* Both begin with rps_party_agree(). The first is FALSE if there are too few people, or too many.
 */
gboolean rps_lobby_start (RpsLobby *self);
void rps_lobby_continue (RpsLobby *self);

/* Starts another like the Rumble or the tournament in play, as rps_lobby_start() does. */
gboolean rps_lobby_play_again (RpsLobby *self);

/* What a tournament of so many would be. */
RpsSystem rps_lobby_get_system (RpsLobby *self, guint n_people);

RpsHonours *rps_lobby_get_honours (RpsLobby *self);

/* These are for the remote, and in lobby-remote.c. The last two do nothing during a game. Nothing
 * is agreed to, so whoever would need that is left out. The count is 0 if the rest cannot play. */
guint rps_lobby_count_for_remote (RpsLobby *self);
gboolean rps_lobby_needs_host (RpsLobby *self);
void rps_lobby_choose_remotely (RpsLobby *self, RpsGame game, RpsGoal goal);
void rps_lobby_start_remotely (RpsLobby *self);

/* The rest is in lobby-guests.c. Each @name is valid UTF-8. First, what a guest can do. */

/* Behind a closed door, every name gets the same result. A full party lets in only one that has a
 * seat. */
RpsDenial rps_lobby_join (RpsLobby *self, const char *name, guint *id);
RpsDenial rps_lobby_correct_name (RpsLobby *self, RpsGuest *guest, const char *name);
void rps_lobby_choose_face (RpsLobby *self, RpsGuest *guest, guint face);

/* A seat that they have waits for them. */
RpsDenial rps_lobby_leave (RpsLobby *self, RpsGuest *guest);

/* Then what the host can do. From now on @guest is the person of this @name, and takes their place
 * on the list along. What they have played stays as it is. */
RpsDenial rps_lobby_rename (RpsLobby *self, RpsGuest *guest, const char *name);

/* After the first, the person plays on at this screen. After the second, they have left. */
void rps_lobby_move_here (RpsLobby *self, RpsGuest *guest);
void rps_lobby_remove (RpsLobby *self, RpsGuest *guest);
