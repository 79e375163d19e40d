/* Decides whether to believe the forecast, in the manner of Dan Egnor's Iocaine Powder.
 *
 * A rival who foresees the forecast makes it wrong in a regular way, and then the throw a step or
 * two on from the obvious one wins. So each such shift keeps the score that it would have made.
 * When even the best of them fails, it throws at random, which no rival can exploit. */
#pragma once

#include "core/mind/mixer.h"

/* A plain value: start from { n_throws }, and plan before the first round. */
typedef struct
{
  guint n_throws;
  float scores[RPS_MAX_THROWS]; /* of each shift, lately */
  float form;                   /* what the plans have scored lately, whether followed or not */
  float record;                 /* what the plans that were followed have scored */

  /* The plan for the coming round. */
  RpsThrow obvious;
  guint shift;
  float expected_scores[RPS_MAX_THROWS]; /* the score expected of each throw, shift included */
  gboolean is_guessing;
} RpsSecondGuess;

void rps_second_guess_plan (RpsSecondGuess *self, const RpsForecast *forecast);

/* Scores the last plan against the throw that came. */
void rps_second_guess_learn (RpsSecondGuess *self, RpsThrow other);
