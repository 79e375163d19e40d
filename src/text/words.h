/* What the core's values are called on screen, in the user's language. The caller frees what is
 * not const. All of it is plain text, never markup. */
#pragma once

#include "core/match.h"
#include "core/roster.h"

const char *rps_words_throw (RpsThrow throw);

/* "rock", as it stands in the middle of a sentence. */
const char *rps_words_throw_in_sentence (RpsThrow throw);

/* "Paper covers rock" */
const char *rps_words_beats (RpsThrow winner, RpsThrow loser);

const char *rps_words_mode (RpsMode mode);
const char *rps_words_mode_about (RpsMode mode);

/* What the length means in @mode, which must have one: "Lead to Win". */
const char *rps_words_length (RpsMode mode);

/* "#2", for a @place that counts from 1. */
char *rps_words_place (guint place);

/* "A number from 1 to 25" */
char *rps_words_range (guint least, guint most, guint step);

/* Says that a name was cut to RPS_NAME_MAX_CHARS. */
char *rps_words_name_cut (void);

/* Why @name cannot join a roster. */
char *rps_words_refusal (RpsRefusal refusal, const char *name);

/* "Tug of War", "Best of 3" */
char *rps_words_title (RpsMode mode, guint length);

/* The same with any length: "Tug of War to 5" */
char *rps_words_rules (RpsMode mode, guint length);

/* The coming round, "Round 6" or "Round 6 of 10", and at the end "9 rounds". */
char *rps_words_round (const RpsMoment *moment);

/* "Lead by 5 to win" in a Tug of War, and otherwise NULL. */
char *rps_words_goal (const RpsSetup *setup);

/* "Match point!", or NULL if the coming round cannot end the match. */
const char *rps_words_stake (const RpsMoment *moment);

/* A name to show by itself. It lives as long as @player. */
const char *rps_words_player (const RpsPlayer *player);

/* A name to put in a sentence, whose direction of writing it will not disturb. */
char *rps_words_mention (const RpsPlayer *player);

/* "+1", "0", "−4" */
char *rps_words_lead (int lead);

/* "61%", or a dash for a share of nothing. */
char *rps_words_share (guint part, guint whole);

/* "2 stars", or NULL for none. */
char *rps_words_stars (guint n_stars);

/* "3 wins · 1 loss", with @between in the middle unless it is NULL. */
char *rps_words_wins_and_losses (guint n_won, const char *between, guint n_lost);

/* "3 ties" */
char *rps_words_ties (guint ties);

/* "Mode: Decider" */
char *rps_words_value (const char *title, const char *value);

/* Fills in a translated format from a table, which the compiler cannot check. msgfmt checks each
 * translation against the English. */
char *rps_words_fill (const char *format, ...);

/* Joins so many texts into one to be spoken, and leaves out those that are NULL or empty. */
char *rps_words_join (guint n_texts, ...);
