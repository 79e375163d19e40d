/* The parts of the model that outlast every game. The game manager has the one set of them. */
#pragma once

#include "model/group-manager.h"
#include "model/statistics.h"
#include "model/turns.h"

typedef struct
{
  GSettings *settings;
  const RpsClock *clock;
  GRand *rand; /* seeding it makes all games repeatable */

  RpsHistory *history;
  RpsEditor *editor;
  RpsStatistics *statistics;

  RpsReveal *reveal;
  RpsCues *cues;
  RpsTurns *turns;
  RpsParty *party;
  RpsSeating *seating; /* of a match */
  RpsGroupManager *group;
} RpsParts;

/* @clock must outlive them. They own all the rest. */
void rps_parts_init (RpsParts *self,
                     GSettings *settings,
                     const char *history_path,
                     const RpsClock *clock);
void rps_parts_clear (RpsParts *self);
