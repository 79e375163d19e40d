/* Puts the model together. Only the application sees all of it, and hands each view the few objects
 * that it needs. build-aux/check-layers keeps it so. */

#pragma once

#include "model/guests/lobby.h"
#include "model/people/statistics.h"
#include "model/play/sounds.h"

typedef struct
{
  GSettings *settings;
  GRand *rand; /* seeding it makes all games repeatable */
  RpsPeople *people;
  RpsHistory *history;
  RpsEditor *editor;
  RpsStatistics *statistics;
  RpsParty *party;
  RpsPacer *pacer;
  RpsSession *session;
  RpsSounds *sounds;
  RpsLobby *lobby;
} RpsModel;

/* @clock must outlive it. */
RpsModel *rps_model_new (GSettings *settings, const char *history_path, const RpsClock *clock);
RpsModel *rps_model_ref (RpsModel *self);
void rps_model_unref (RpsModel *self);
