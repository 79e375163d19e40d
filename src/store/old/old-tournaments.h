/* Before version 4 a tournament had no scores. They were worked out from its matches, which were
 * matched to the pairings by their people. This does that once more, and keeps the outcome. */

#pragma once

#include "store/tournaments.h"

/* The step at which someone is to have left whom Undo had brought back. Such a one was absent only
 * where later matches depended on that. */
#define RPS_OLD_STEP_AWAY 900

/* For a history whose other rows have just been migrated. A tournament takes today's rules for
 * leavers only if they leave it its matches and its champion. */
void rps_old_tournaments_score (RpsStore *store);
