/* A neural network with one hidden layer, which forecasts a person's next step from their profile.
 * It is fitted beforehand, and does not change in play. */
#pragma once

#include "core/mind/next-throws.h"
#include "core/mind/recent.h"

#define RPS_N_TRAITS 6
#define RPS_N_INPUTS 66
#define RPS_N_UNITS 32

/* What kind of player the other one is, in a few dozen numbers: the last rounds, some simple
 * habits, and how well each habit has held. They are the network's inputs, so a change calls for a
 * new fit.
 *
 * Throws are described by their kind of step from the other player's last throw. So what people do
 * after rock also teaches what they do after paper, and the numbers serve for five throws too.
 *
 * A plain value: start from { 0 }. It lasts from match to match. */
typedef struct
{
  guint n_rounds;
  RpsNextThrows traits[RPS_N_TRAITS][RPS_N_STEP_KINDS * RPS_N_STEP_KINDS];
  float reliabilities[RPS_N_TRAITS]; /* how well each one's recent counts have lately forecast */
  float outcomes[RPS_N_STEP_KINDS];  /* the share of each, lately */
} RpsProfile;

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

/* Adds the round that followed @recent. */
void rps_profile_add (RpsProfile *self, const RpsRecent *recent, RpsThrow own, RpsThrow other);

void rps_profile_describe (const RpsProfile *self,
                           const RpsRecent *recent,
                           float inputs[RPS_N_INPUTS]);

RpsActivity rps_network_run (const RpsNetwork *self, const float inputs[RPS_N_INPUTS]);

/* Gives each throw the score of the step to it. */
void rps_network_score_throws (const RpsNetwork *self,
                               const RpsProfile *profile,
                               const RpsRecent *recent,
                               float scores[RPS_MAX_THROWS]);
