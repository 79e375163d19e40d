/* How to weigh the signs for a new person, before any of their rounds are seen. */
#pragma once

#include "core/mind/situations.h"

/* The mixer's first weights, in thousandths. Only differences between a source's weights matter, so
 * the weight for no steps is 0 and is left out. */
typedef struct
{
  gint16 weights[RPS_N_SOURCES][RPS_N_STEP_KINDS - 1];
} RpsPrior;

#define RPS_PRIOR_UNIT 0.001f

/* Any change to the signs needs a new one, from `roshambo-arena fit`. */
extern const RpsPrior rps_prior_of_people;
