/* What is known of people in general. `roshambo-arena fit` makes prior.c from recorded games.
 *
 * Of those behind the prior.c in this repository, the short games are from roshambo.me, in a sample
 * that Fabian Dvorak's R package stratEst (GPL-3) once held. The others were collected by Erik
 * Brockbank and Edward Vul, "Repeated rock, paper, scissors play reveals limits in adaptive
 * sequential behavior", Cognitive Psychology 151 (2024) 101654, and released under CC0. */
#pragma once

#include "core/mind/network.h"

extern const RpsNetwork rps_network_of_people;
