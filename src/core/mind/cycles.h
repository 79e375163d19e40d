/* Notices a player who repeats a short sequence, which the network cannot see and the counts are
 * slow to prove. It keeps the odds of each cycle against the mixer's forecast, by Bayes' rule. */
#pragma once

#include "core/mind/mixer.h"

#define RPS_MAX_CYCLE 12

typedef enum
{
  RPS_CYCLE_OF_THROWS,
  RPS_CYCLE_OF_STEPS, /* from one throw to the next: RRPPSS repeats "stay, go up" */
} RpsCycleKind;

#define RPS_N_CYCLE_KINDS 2

/* A plain value, for one match. */
typedef struct
{
  float odds[RPS_N_CYCLE_KINDS][RPS_MAX_CYCLE]; /* by length, from 1 */
} RpsCycles;

void rps_cycles_init (RpsCycles *self);

/* Gives @forecast, moved towards each cycle's next throw as far as that cycle is likely. */
RpsForecast rps_cycles_amend (const RpsCycles *self,
                              const RpsRecent *recent,
                              const RpsForecast *forecast);

/* @recent and @forecast are those that were last amended, and @other is what came. */
void rps_cycles_learn (RpsCycles *self,
                       const RpsRecent *recent,
                       const RpsForecast *forecast,
                       RpsThrow other);
