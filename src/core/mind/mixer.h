/* Weighs the signs into a forecast of the other player's throw, by online softmax regression.
 *
 * A source has one weight for each number of steps from a throw that its sign points at. So it can
 * come to mean "they will throw this" just as well as "they will throw what beats this".
 *
 * Several learners do that side by side, each at its own rate. One more forecast comes from the
 * best single source, because against a simple player all the other sources are only noise. */
#pragma once

#include "core/mind/signs.h"

#define RPS_N_LEARNERS 4
#define RPS_N_FORECASTS (RPS_N_LEARNERS + 1)

typedef struct
{
  float chances[RPS_MAX_THROWS];
} RpsForecast;

/* The learner is the last index, so that the compiler can work on all of them at once. */
typedef struct
{
  guint n_throws;
  float weights[RPS_N_SOURCES][RPS_MAX_THROWS][RPS_N_LEARNERS];
  float experience[RPS_N_SOURCES];
  float lone_scores[RPS_N_SOURCES]; /* how much better than chance each has lately been by itself */
  float merits[RPS_N_FORECASTS];    /* the recent log-likelihood of each forecast */

  /* For the coming round. The blend trusts the forecasts by their merits. */
  RpsForecast forecasts[RPS_N_FORECASTS];
  RpsForecast blend;
} RpsMixer;

void rps_mixer_init (RpsMixer *self, guint n_throws);
void rps_mixer_forecast (RpsMixer *self, const RpsSigns *signs);

/* @signs are those of the last forecast, and @other is what came. */
void rps_mixer_learn (RpsMixer *self, const RpsSigns *signs, RpsThrow other);

/* Turns scores into chances that add up to 1. One point more is e times as likely. */
void rps_softmax (float *values, guint n_values);
