/* Words for who can join a tournament, and who has left. The caller frees what is not const. */
#pragma once

#include "core/tournament/admission.h"

/* Where a latecomer would go, or why there is no place for one. */
char *rps_words_admission (const RpsTournament *tournament);

/* "Withdrawn" or "No more matches". NULL for the others, and for all who saw it to its end. */
const char *rps_words_entrant_state (const RpsTournament *tournament, int entrant);

/* Why nobody else in the tournament can have the name of @entrant. */
char *rps_words_name_taken (const RpsTournament *tournament, int entrant);
