/* What an opponent has to say as a match goes on. The caller frees each. */
#pragma once

#include "model/play/briefing.h"
#include "model/play/opponent-seat.h"

/* Whether its last hint is on show. That comes back after each round that the person does not win.
 */
gboolean rps_remark_is_hint (const RpsOpponentSeat *opponent, const RpsMoment *moment);

/* A greeting, a hint, or what it makes of the last round. While a round is still to be shown, it
 * has nothing new to say, and this may be NULL. */
char *rps_remark_in_play (const RpsOpponentSeat *opponent, const RpsMoment *moment);

/* The habit as a rebus, to go with a hint or a confession that is on show, or else NULL. */
char *rps_remark_illustrate (const RpsOpponentSeat *opponent, const RpsMoment *moment);

/* What a master's @sign says, or NULL. */
char *rps_remark_sign (RpsSign sign);

/* For the result, or NULL. */
char *rps_remark_at_end (const RpsOpponentSeat *opponent,
                         const RpsMatch *match,
                         RpsBriefing *briefing);
