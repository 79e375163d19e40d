/* The results of Cracked Eggs and Spaceship Race. */
#pragma once

#include "core/eggs.h"
#include "core/player.h"
#include "core/race.h"

/* The caller frees the strings. */
typedef struct
{
  char *verdict;
  char *detail; /* or NULL */
  char *tally;
  char *speech; /* what a screen reader says after the verdict */
  RpsSide winner;
} RpsSideResult;

RpsSideResult rps_words_eggs (const RpsEggs *eggs);
RpsSideResult rps_words_race (const RpsRace *race, const RpsPlayer *ships, guint distance);
