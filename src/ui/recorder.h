/* Makes the games, listens to the current one, and saves each round as it is played. What cannot
 * be saved waits in memory, and is tried again. */
#pragma once

#include "ui/game.h"
#include "ui/history.h"

#define RPS_TYPE_RECORDER (rps_recorder_get_type ())
G_DECLARE_FINAL_TYPE (RpsRecorder, rps_recorder, RPS, RECORDER, GObject)

RpsRecorder *rps_recorder_new (RpsHistory *history);

/* The current game, or NULL. It belongs to the recorder. */
RpsGame *rps_recorder_get_game (RpsRecorder *self);

void rps_recorder_start (RpsRecorder *self, const RpsSetup *setup);

/* Makes the unfinished match with this id the current game, if there is one. 0 stands for the one
 * played last. */
gboolean rps_recorder_resume (RpsRecorder *self, gint64 id);

/* The unfinished match that was played last, or NULL. */
RpsMatch *rps_recorder_dup_unfinished (RpsRecorder *self);

/* As rps_history_forget(), and drops the games in memory that the forgotten played. */
gboolean rps_recorder_forget (RpsRecorder *self, const RpsPlayer *person);
