/* Mind Reader predicts the person, and can say what it went by. */
#pragma once

#include "core/evidence.h"
#include "core/opponent.h"

/* Why @opponent chooses as it does for the coming round. The cue is RPS_CUE_NONE if it cannot say,
 * and for any other kind of opponent. */
RpsReason rps_mind_reader_explain (const RpsOpponent *opponent);
