/* What kind of player the other one is, in a few dozen numbers: the last rounds, some simple
 * habits, and how well each habit has held. They are the network's inputs, so a change calls for a
 * new fit.
 *
 * Throws are described by their kind of step from the other player's last throw. So what people do
 * after rock also teaches what they do after paper, and the numbers serve for five throws too. */
#pragma once

#include "core/mind/next-throws.h"
#include "core/mind/recent.h"

#define RPS_N_TRAITS 9
#define RPS_N_INPUTS 87

/* A plain value: start from { 0 }. It lasts from match to match. */
typedef struct
{
  guint n_rounds;
  RpsNextThrows traits[RPS_N_TRAITS][RPS_N_STEP_KINDS * RPS_N_STEP_KINDS];
  float reliabilities[RPS_N_TRAITS]; /* how well each one's recent counts have lately forecast */
  float outcomes[RPS_N_STEP_KINDS];  /* the share of each, lately */
} RpsProfile;

/* Adds the round that followed @recent. */
void rps_profile_add (RpsProfile *self, const RpsRecent *recent, RpsThrow own, RpsThrow other);

void rps_profile_describe (const RpsProfile *self,
                           const RpsRecent *recent,
                           float inputs[RPS_N_INPUTS]);
