/* Who the opponents are: their names, and what each says in its own voice. Whatever one claims is
 * true of how it plays. */
#pragma once

#include "core/opponent.h"
#include "core/round.h"

const char *rps_character_get_name (const RpsOpponentKind *kind);

/* How it plays, as a narrator would put it. */
const char *rps_character_get_about (const RpsOpponentKind *kind);

const char *rps_character_greet (const RpsOpponentKind *kind);

/* After a round that went to @winner, who has now won so many, or for a tie after so many ties.
 * An opponent is the second player. Its lines take turns. */
const char *rps_character_react (const RpsOpponentKind *kind, RpsSide winner, guint n_times);

/* After a match that went to @winner. NULL for one that has a habit to confess instead. */
const char *rps_character_part (const RpsOpponentKind *kind, RpsSide winner);
