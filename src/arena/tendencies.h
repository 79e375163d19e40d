/* Finds what Mind Reader may say of people in general. */
#pragma once

#include "core/evidence.h"

/* The cues after which one throw is clearly the commonest in @games, both early on and throughout.
 * Gives an array of RpsReason, with the early rounds' counts. The caller frees it. */
GArray *rps_find_tendencies (const GPtrArray *games);
