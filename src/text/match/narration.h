/* Sentences about a match, for the screen and for screen readers. The caller frees what is
 * not const. None can tell of a hidden pick, because the core does not give it out. */
#pragma once

#include "core/opponents/ladder.h"

/* "Ann 2, Bob 1, ties 1" */
char *rps_narrate_tally (const RpsPlayer *players, RpsTally tally);

/* "Ann against Bob" */
char *rps_narrate_rivals (const RpsPlayer *players);

/* "Score +1" */
char *rps_narrate_score (RpsTally tally);

/* "Ann threw Paper, Bob threw Rock" */
char *rps_narrate_throws (const RpsSetup *setup, RpsRound round);

/* "Point to Ann" */
char *rps_narrate_point (const RpsSetup *setup, RpsRound round);

/* "Paper covers rock", or "A tie" */
const char *rps_narrate_reason (RpsRound round);

/* The throws, the point and the tally after the round at @index, to be spoken. */
char *rps_narrate_round (const RpsMatch *match, guint index);

/* "Ann wins the match" */
char *rps_narrate_verdict (const RpsMatch *match);

/* Why the match ended before its mode decided it, or NULL. */
const char *rps_narrate_ending (const RpsMatch *match);

/* For a match in which an opponent was beaten, what would have earned one more star, or NULL. */
const char *rps_narrate_next_star (const RpsMatch *match);

/* The stars that it has given, and how it plays. */
char *rps_narrate_opponent (const RpsOpponentKind *kind, guint n_stars);

/* That @crown is won, or what would win it. */
const char *rps_narrate_crown (RpsCrown crown, gboolean is_won);

/* "Ann goes first, after 2 ties", for a Decider that has a winner. */
char *rps_narrate_decision (const RpsMatch *match);

/* "Continue: Ann 2, Bob 1" */
char *rps_narrate_unfinished (const RpsMatch *match);
