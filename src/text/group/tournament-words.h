/* Words for a tournament. The caller frees what is not const. */
#pragma once

#include "core/tournament/tournament.h"

/* "Knockout · 8 players" */
char *rps_words_system (RpsSystem system, guint n_entrants);

/* Over a column of the bracket: "Semi-finals". */
const char *rps_words_stage_heading (RpsPairingStage stage);

/* For one of the tournament's pairings: "Semi-final", or in a league "Match 3 of 10", which is
 * right for the next pairing and for the last. */
char *rps_words_stage (const RpsTournament *tournament, const RpsPairing *pairing);

/* What has become of @pairing: "Ann against Bob", "Ann beat Bob 2–1" or "Ann has a bye". NULL while
 * neither player is known, and for one that a league leaves out. */
char *rps_words_pairing (const RpsTournament *tournament, const RpsPairing *pairing);

/* "Up next: Cy against Di", or "Up next: Cy against the winner". NULL if neither is known. */
char *rps_words_up_next (const RpsTournament *tournament, const RpsPairing *pairing);

/* "2. Ann: 3 wins · 1 loss", and in a league with the lead in rounds. */
char *rps_words_rank (const RpsTournament *tournament, const RpsStanding *standing);

/* Text equivalents: every pairing, and for a league the ranks before them. */
char *rps_words_bracket (const RpsTournament *tournament);
char *rps_words_table (const RpsTournament *tournament);

/* "Play-off: Bob beat Ann 1–0 · Cy against Bob", or NULL if a league has none. */
char *rps_words_play_off (const RpsTournament *tournament);

/* To go under a league's table: its play-off, or else how it is ranked. */
char *rps_words_table_note (const RpsTournament *tournament);

/* "Ann wins the tournament". The second has a line for each rank under that. It must be over. */
char *rps_words_champion (const RpsTournament *tournament);
char *rps_words_tournament_to_share (const RpsTournament *tournament);
