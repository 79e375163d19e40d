/* Finds what Mind Reader may say of people in general. */
#pragma once

#include "core/opponents/evidence.h"

/* The cues after which one throw is clearly the commonest in @games, both early on and throughout.
 * Each game is one person, and all weigh the same. Gives an array of RpsReason as in
 * core/mind/prior.h, from the early rounds. The caller frees it. */
GArray *rps_find_tendencies (const GPtrArray *games);
