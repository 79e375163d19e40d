/* A habit prescribes a throw for every round after the first. "Up" is the throw one step on,
 * which beats the last, and "down" is one step back. */
#pragma once

#include "core/throw.h"

typedef enum
{
  RPS_HABIT_CLIMBER,  /* always up */
  RPS_HABIT_SLIDER,   /* always down */
  RPS_HABIT_ECHO,     /* each throw twice, then up */
  RPS_HABIT_SEESAW,   /* back and forth between two throws */
  RPS_HABIT_COPYCAT,  /* the other's last throw */
  RPS_HABIT_AVENGER,  /* up from the other's last throw */
  RPS_HABIT_DOORMAT,  /* down from the other's last throw */
  RPS_HABIT_LUCKY,    /* the same after a win, otherwise up */
  RPS_HABIT_STUBBORN, /* the same after a loss, otherwise down */
} RpsHabit;

#define RPS_N_HABITS 9

/* What a habit's throw depends on. The first hint reveals this. */
typedef enum
{
  RPS_BASIS_OWN_THROWS,
  RPS_BASIS_OTHERS_THROW,
  RPS_BASIS_OUTCOME,
  RPS_BASIS_LOOP, /* the round's place in one; only for a puzzle */
} RpsBasis;

/* A habit, and what it needs to know of the match so far. A plain value: start from { habit }. */
typedef struct
{
  RpsHabit habit;
  guint n_rounds;
  RpsThrow own;
  RpsThrow other;
  RpsThrow own_before;
} RpsCreature;

/* The name that files use, such as "copycat". */
const char *rps_habit_get_id (RpsHabit habit);
gboolean rps_habit_from_id (const char *id, RpsHabit *habit);

RpsBasis rps_habit_get_basis (RpsHabit habit);

/* The throw that the habit calls for. There must have been a round. */
RpsThrow rps_creature_prescribe (const RpsCreature *self, guint n_throws);
void rps_creature_observe (RpsCreature *self, RpsThrow own, RpsThrow other);
