/* The achievements of whoever is about to play, for the start view. It emits
 * "changed" when they have been read, and on each hour, when a new day may begin. */
#pragma once

#include "model/history/achievements-job.h"

#define RPS_TYPE_TROPHIES (rps_trophies_get_type ())
G_DECLARE_FINAL_TYPE (RpsTrophies, rps_trophies, RPS, TROPHIES, GObject)

/* @clock must outlive it. */
RpsTrophies *rps_trophies_new (RpsHistory *history, const RpsClock *clock);

/* Reads those of @person afresh. */
void rps_trophies_load (RpsTrophies *self, const RpsPlayer *person);

/* They live until "changed". */
const RpsAchievements *rps_trophies_get_achievements (RpsTrophies *self);
