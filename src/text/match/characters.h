/* Who the opponents are: their names, and what each says in its own voice. Whatever one claims is
 * true of how it plays. */
#pragma once

#include "core/match.h"

const char *rps_character_get_name (const RpsOpponentKind *kind);

/* How it plays, as a narrator would put it. It gives no habit away. */
const char *rps_character_get_about (const RpsOpponentKind *kind);

const char *rps_character_greet (const RpsOpponentKind *kind);

/* What the opponent in @match makes of the last round. It has some lines of its own, then some that
 * all share, and repeats none until it has said them all.
 */
const char *rps_character_react (const RpsMatch *match);

/* What it lets slip of its habit: two hints, then the confession. @index is from 0. NULL unless it
 * is a master, or has a habit of its own. */
const char *rps_character_let_slip (const RpsOpponentKind *kind, guint index);

/* After a match that went to @winner. NULL where it has a habit to confess instead. */
const char *rps_character_part (const RpsOpponentKind *kind, RpsSide winner);
