/* What is known of people in general. `roshambo-arena fit` makes prior.c from recorded games. */
#pragma once

#include "core/evidence.h"
#include "core/mind/network.h"

extern const RpsNetwork rps_network_of_people;

/* What people most often throw after some cues, in a game of three throws. It ends with an entry
 * whose cue is RPS_CUE_NONE. */
extern const RpsReason rps_tendencies_of_people[];
