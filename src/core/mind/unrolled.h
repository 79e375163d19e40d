/* Most of a round's time goes on short loops over the throws. They run several times faster when
 * the compiler knows their length, and writes them out. */
#pragma once

#include "core/throw.h"

/* Goes before such a loop. */
#define RPS_UNROLLED _Pragma ("GCC unroll 5")

/* Marks a function whose last parameter is the number of throws. */
#define RPS_SPECIALIZED G_ALWAYS_INLINE static inline

/* Calls such a function, in a copy that is compiled for that number. */
#define RPS_CALL_SPECIALIZED(function, n_throws, ...)                                              \
  ((n_throws) == RPS_N_THROWS ? function (__VA_ARGS__, RPS_N_THROWS)                               \
                              : function (__VA_ARGS__, RPS_MAX_THROWS))
