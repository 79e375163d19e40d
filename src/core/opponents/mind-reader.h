/* Mind Reader predicts the person, and can say what it went by. */
#pragma once

#include "core/evidence.h"
#include "core/opponent.h"

/* Why @opponent chooses as it does for the coming round. FALSE for another kind of opponent. */
gboolean rps_mind_reader_explain (const RpsOpponent *opponent, RpsReason *reason);
