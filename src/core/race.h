/* Spaceship Race: on each turn both ships get a random boost, until one reaches the star. An
 * RpsRace holds the last race and the tally of all races. */
#pragma once

#include "core/round.h"

#define RPS_RACE_SHORTEST 25
#define RPS_RACE_LONGEST 100
#define RPS_RACE_USUAL 50
#define RPS_RACE_MOST_BOOST 10

/* Read the winner and the tally, but change them only through rps_race_run(). */
typedef struct
{
  GArray *turns;
  RpsSide winner; /* neither if both arrived on the same turn, however far they overshot */
  RpsTally tally;
} RpsRace;

RpsRace *rps_race_new (void);
void rps_race_free (RpsRace *self);

/* Runs a whole race, in place of the last one, and counts it. */
void rps_race_run (RpsRace *self, guint distance, GRand *rand);

guint rps_race_get_n_turns (const RpsRace *self);

/* How far a ship has come after @n_turns, which may be past the star. */
guint rps_race_get_position (const RpsRace *self, RpsSide side, guint n_turns);

/* The first turn has index 0. */
guint rps_race_get_boost (const RpsRace *self, RpsSide side, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsRace, rps_race_free)
