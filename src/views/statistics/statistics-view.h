/* Picks a person, shows their record, and forgets people. It emits "forgot" once it has, with a
 * text that says so. */
#pragma once

#include <adwaita.h>

#include "model/recorder.h"

#define RPS_TYPE_STATISTICS_VIEW (rps_statistics_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsStatisticsView, rps_statistics_view, RPS, STATISTICS_VIEW, AdwBin)

RpsStatisticsView *rps_statistics_view_new (RpsHistory *history, RpsRecorder *recorder);

/* Reads the history afresh, starts at @person if they are in it, or for NULL at whoever was
 * forgotten last, and takes the focus. It starts at the game of @n_throws, or for 0 where it was.
 */
void rps_statistics_view_present (RpsStatisticsView *self, const RpsPlayer *person, guint n_throws);
