/* Fits Mind Reader's network to recorded games, by stochastic gradient descent. */
#pragma once

#include "core/mind/network.h"

/* @games are as in recording.h, and there may be none. The same games always give the same network.
 * The caller frees it. */
RpsNetwork *rps_train_network (const GPtrArray *games);
