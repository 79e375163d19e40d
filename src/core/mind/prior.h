/* What is known of people in general. `roshambo-arena fit` makes prior.c from recorded games.
 *
 * Those behind the prior.c in this repository were collected by Erik Brockbank and Edward Vul,
 * "Repeated rock, paper, scissors play reveals limits in adaptive sequential behavior", Cognitive
 * Psychology 151 (2024) 101654, and released under CC0. */
#pragma once

#include "core/mind/network.h"

extern const RpsNetwork rps_network_of_people;
