/* Signs that need no counts, such as "has just lost, after changing throw". Each situation is a
 * source of its own, so the prior can say what most people do in it from the first round on. */
#pragma once

#include "core/mind/signs.h"

void rps_situations_look_up (const RpsRecent *recent, RpsSigns *signs);

/* 0 for no steps, 1 for steps to a throw that wins, and 2 for steps to one that loses. These mean
 * the same however many throws there are. */
static inline guint
rps_steps_get_kind (guint steps)
{
  return steps == 0 ? 0 : 2 - steps % 2;
}

#define RPS_N_STEP_KINDS 3
