/* Reads a person's achievements in the file's thread. */
#pragma once

#include "model/history/history.h"
#include "store/achievements.h"

/* It takes over @achievements. If the file cannot be read, they lack what is in it. */
typedef void (*RpsAchievedFunc) (gpointer owner, RpsAchievements *achievements);

/* Matches that cannot be saved count too, and the one with the identity @except does not. @achieved
 * is left out if @owner is gone by then. */
void rps_achievements_job_run (RpsHistory *history,
                               const RpsPlayer *person,
                               gint64 except,
                               gpointer owner,
                               RpsAchievedFunc achieved);
