/* All that the opponents can say, untranslated. Others use text/characters.h. */
#pragma once

#include "core/round.h"

#define RPS_MAX_LINES 10
#define RPS_N_SLIPS 3 /* two hints and a confession */
#define RPS_N_WINNERS (RPS_SIDE_NEITHER + 1)

/* For when it lost a round, when it won, and when nobody did. Each list ends with NULL. */
typedef const char *RpsReactions[RPS_N_WINNERS][RPS_MAX_LINES + 1];

typedef struct
{
  const char *id;
  const char *name;
  const char *about;
  const char *greeting;
  RpsReactions reactions;
  const char *partings[RPS_N_WINNERS];
  const char *slips[RPS_N_SLIPS];
} RpsScript;

/* The last has no id. */
extern const RpsScript rps_scripts[];

/* For an opponent that has said all of its own. */
extern const RpsReactions rps_shared_reactions;
