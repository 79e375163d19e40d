/* Fits Mind Reader's network to recorded games, by stochastic gradient descent. */
#pragma once

#include "core/mind/network.h"

/* Each of @groups is the games of one group of people, as in recording.h, and may be empty. The
 * same games always give the same network. The caller frees it. */
RpsNetwork *rps_train_network (const GPtrArray *groups);
