/* The achievements of whoever is about to play, kept up to date for the start view. It emits
 * "changed" when they have been read, and when a new day begins. */
#pragma once

#include "model/achievements-job.h"

#define RPS_TYPE_TROPHIES (rps_trophies_get_type ())
G_DECLARE_FINAL_TYPE (RpsTrophies, rps_trophies, RPS, TROPHIES, GObject)

/* It reads them again whenever @history is reloaded. @clock must outlive it. */
RpsTrophies *rps_trophies_new (RpsHistory *history, const RpsClock *clock);

void rps_trophies_set_person (RpsTrophies *self, const RpsPlayer *person);

/* They live until "changed". */
const RpsAchievements *rps_trophies_get_achievements (RpsTrophies *self);
