/* What the lobby's files share. */

#pragma once

#include "model/guests/lobby.h"

struct _RpsLobby
{
  GObject parent_instance;

  GSettings *settings;
  RpsPeople *people;
  RpsHistory *history;
  RpsParty *party;
  RpsSession *session;

  RpsGame game;
  RpsRequest rules;
  GPtrArray *list;                /* of RpsPerson, who may have been merged or forgotten since */
  RpsPerson *chosen[RPS_N_SIDES]; /* for a match; they may have left since */
  RpsHonours *honours;
  gboolean has_played; /* since the invitation was opened */
};

/* @other, unless that is NULL, takes each place of @person. */
void rps_lobby_replace_on_list (RpsLobby *self, RpsPerson *person, RpsPerson *other);
void rps_lobby_append_to_list (RpsLobby *self, RpsPerson *person);

/* Fills @people with those of the next game, which for a match are its two. FALSE if they are too
 * few, or too many. */
gboolean rps_lobby_cast (RpsLobby *self, RpsRoster *people);

/* Starts it for the @people, once all who are agreed have been vouched for. */
gboolean rps_lobby_begin (RpsLobby *self, const RpsRoster *people);

/* Works out how things stand with each guest, and emits "changed". */
void rps_lobby_review (RpsLobby *self);

/* For "reloaded" of the history, and "edited" of the editor. */
void rps_lobby_review_records (RpsLobby *self);
void rps_lobby_follow_edit (RpsLobby *self, const RpsEdit *edit, gboolean undone);
