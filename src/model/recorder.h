/* Makes the games, listens to the current one, and saves each round as it is played. What cannot
 * be saved waits in memory, and is tried again. It emits "started" for each game that it makes. */
#pragma once

#include "model/game.h"
#include "model/history.h"

#define RPS_TYPE_RECORDER (rps_recorder_get_type ())
G_DECLARE_FINAL_TYPE (RpsRecorder, rps_recorder, RPS, RECORDER, GObject)

RpsRecorder *rps_recorder_new (RpsHistory *history);

/* Saves what waits, now if it can. */
void rps_recorder_save (RpsRecorder *self);

/* Lets a copy of a tournament that has been drawn wait to be saved, in place of any other. */
void rps_recorder_add_tournament (RpsRecorder *self, const RpsTournament *tournament, gint64 tag);
gboolean rps_recorder_has_unsaved_tournament (RpsRecorder *self);

/* The current game, or NULL. It belongs to the recorder. */
RpsGame *rps_recorder_get_game (RpsRecorder *self);

/* The tag of the tournament that the current game was begun for, or 0. */
gint64 rps_recorder_get_tournament (RpsRecorder *self);

/* @tournament is a tag, or 0. */
void rps_recorder_start (RpsRecorder *self, const RpsSetup *setup, gint64 tournament);

/* Makes an unfinished match the current game, if there is one: the one played last that has this
 * @id and is of this @tournament. For either, 0 stands for any. */
gboolean rps_recorder_resume (RpsRecorder *self, gint64 id, gint64 tournament);

/* The unfinished match that was played last, or NULL. */
RpsMatch *rps_recorder_dup_unfinished (RpsRecorder *self);

/* As rps_history_forget(), and drops what is in memory of the forgotten. */
gboolean rps_recorder_forget (RpsRecorder *self, const RpsPlayer *person);
