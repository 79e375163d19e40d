/* Sentences about an invitation's guests. The caller frees what is not const. */
#pragma once

#include "model/guests/lobby.h"

/* Why nobody can have this @name. NULL for RPS_DENIAL_NONE. */
char *rps_party_words_denial (RpsDenial denial, const char *name);

/* What a browser is told whose token has stopped working, or NULL. */
const char *rps_party_words_parting (RpsParting parting);

/* What a game is called, and the name of its picture in data/art. @goal is for a decision. */
const char *rps_party_words_game (RpsGame game, RpsGoal goal);
const char *rps_party_words_art (RpsGame game, RpsGoal goal);

/* "3 Guests" */
char *rps_party_words_count (guint n_guests);

/* What the host should know most: who waits for their consent, who is away, or how many there are.
 */
char *rps_party_words_status (RpsParty *party);

/* "Waiting for your OK: Ann", or NULL if nobody is. */
char *rps_party_words_claims (RpsParty *party);

/* "Away: Ann", of the guests whom the game under way waits for, or a tournament will, or NULL if
 * none is. */
char *rps_party_words_missed (RpsParty *party, RpsSession *session);

/* Who has the remote, or how to give it. */
char *rps_party_words_remote (RpsParty *party);

/* How things stand with one guest. */
const char *rps_party_words_guest (RpsGuest *guest);

/* The same in a word or two, or NULL if there is nothing to heed. */
const char *rps_party_words_tag (RpsGuest *guest);

/* "Best guesser: Cy, with 3 right", or NULL if nobody has guessed a winner. */
char *rps_party_words_best_guesser (RpsParty *party, const RpsTournament *tournament);

/* What a phone's owner types: the @address without what a browser fills in. */
char *rps_party_words_address (const char *address);
