/* Words for a tournament. The caller frees what is not const. */
#pragma once

#include "core/tournament.h"

/* "Semi-final", for the match whose winner takes @place. */
const char *rps_words_stage (guint place);

/* What has become of the match for @place: "Ann against Bob", "Ann beat Bob" or "Ann has a bye".
 * NULL while its players are not known. */
char *rps_words_pairing (const RpsTournament *tournament, guint place);

/* All of those, as a text equivalent of the bracket. */
char *rps_words_bracket (const RpsTournament *tournament);
