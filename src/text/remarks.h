/* What there is to say about how an opponent plays. The caller frees each. For an @opponent that
 * is NULL, there is nothing. */
#pragma once

#include "model/opponent-seat.h"

/* "It expected paper: after losing with rock, Ann threw paper 4 times out of 5." */
char *rps_remark_reason (const RpsReason *reason, const RpsPlayer *person);

/* The last round's reason, or the hints so far, or NULL for an opponent with neither. A reason is
 * held back while the fists are @shaking. */
char *rps_remark_in_play (const RpsOpponentInfo *opponent, const RpsMatch *match, gboolean shaking);

/* For the result: how well it read the person, or what its habit was, or NULL. */
char *rps_remark_at_end (const RpsOpponentInfo *opponent, const RpsMatch *match);
