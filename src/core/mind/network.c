#include "core/mind/network.h"

RpsActivity
rps_network_run (const RpsNetwork *self, const float inputs[RPS_N_INPUTS])
{
  RpsActivity activity = { 0 };

  for (guint i = 0; i < RPS_N_INPUTS; i++)
    for (guint unit = 0; unit < RPS_N_UNITS; unit++)
      activity.units[unit] += self->input_weights[i][unit] * inputs[i];

  for (guint unit = 0; unit < RPS_N_UNITS; unit++)
    activity.units[unit] = MAX (activity.units[unit], 0);

  for (guint kind = 0; kind < RPS_N_STEP_KINDS; kind++)
    for (guint unit = 0; unit < RPS_N_UNITS; unit++)
      activity.scores[kind] += self->output_weights[kind][unit] * activity.units[unit];

  return activity;
}

void
rps_network_score_throws (const RpsNetwork *self,
                          const RpsProfile *profile,
                          const RpsRecent *recent,
                          float scores[RPS_MAX_THROWS])
{
  RpsThrow last = recent->throws[0][RPS_WHOSE_OTHER];
  float inputs[RPS_N_INPUTS];
  RpsActivity activity;

  rps_profile_describe (profile, recent, inputs);
  activity = rps_network_run (self, inputs);
  for (RpsThrow t = 0; t < recent->n_throws; t++)
    scores[t] = activity.scores[rps_steps_get_kind (rps_steps_between (last, t, recent->n_throws))];
}
