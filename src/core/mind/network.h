/* A neural network with one hidden layer, which forecasts a person's next step from their profile.
 * It is fitted beforehand, and does not change in play. */
#pragma once

#include "core/mind/profile.h"

#define RPS_N_UNITS 32

typedef struct
{
  float input_weights[RPS_N_INPUTS][RPS_N_UNITS];
  float output_weights[RPS_N_STEP_KINDS][RPS_N_UNITS];
} RpsNetwork;

typedef struct
{
  float units[RPS_N_UNITS];
  float scores[RPS_N_STEP_KINDS]; /* their softmax is the chance of each kind of step */
} RpsActivity;

RpsActivity rps_network_run (const RpsNetwork *self, const float inputs[RPS_N_INPUTS]);

/* Gives each throw the score of the step to it. */
void rps_network_score_throws (const RpsNetwork *self,
                               const RpsProfile *profile,
                               const RpsRecent *recent,
                               float scores[RPS_MAX_THROWS]);
