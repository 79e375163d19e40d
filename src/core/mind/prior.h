/* What is known of people in general. `roshambo-arena fit` makes prior.c from recorded games.
 *
 * Those behind the prior.c in this repository were collected by Erik Brockbank and Edward Vul,
 * "Repeated rock, paper, scissors play reveals limits in adaptive sequential behavior", Cognitive
 * Psychology 151 (2024) 101654, and released under CC0. */
#pragma once

#include "core/mind/network.h"
#include "core/opponents/evidence.h"

extern const RpsNetwork rps_network_of_people;

/* What people most often throw after some cues, in a game of three throws. @out_of is how many
 * people met the cue, and @times is the sum of their shares of the expected throw, rounded. It ends
 * with an entry whose cue is RPS_CUE_NONE. */
extern const RpsReason rps_tendencies_of_people[];
