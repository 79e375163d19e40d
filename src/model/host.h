/* Runs the tournament: keeps it, starts its matches, and listens for their results. There is one at
 * a time, and a new one takes its place. */
#pragma once

#include "model/recorder.h"

#define RPS_TYPE_HOST (rps_host_get_type ())
G_DECLARE_FINAL_TYPE (RpsHost, rps_host, RPS, HOST, GObject)

RpsHost *rps_host_new (RpsHistory *history, RpsRecorder *recorder);

/* The last tournament, finished or not, or NULL. It is the host's, and changes as it is played. */
const RpsTournament *rps_host_get_tournament (RpsHost *self);

/* Copies @tournament, and draws its bracket. */
void rps_host_begin (RpsHost *self, const RpsTournament *tournament, guint32 seed);

/* Makes the coming match the recorder's game, from where it was left. FALSE if there is none. */
gboolean rps_host_play_next (RpsHost *self);

/* Reads the history again, after people were forgotten or brought back. */
void rps_host_reload (RpsHost *self);
