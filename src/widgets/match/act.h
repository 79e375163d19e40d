/* What the hands do once they have opened: the winner acts on the loser, each throw in its own way,
 * and a tie bounces. This is only the timetable, so it needs no widget. */
#pragma once

#include "core/round.h"

#define RPS_ACT_MS 560

/* Lengths are in sizes of a hand. All zeros is a hand at ease, with its tip in the middle. */
typedef struct
{
  float forward;
  float down;
  float tilt;   /* degrees at the wrist, downwards */
  float growth; /* a share of its size, more or less */
  float squash; /* a share of its height */
} RpsPose;

typedef struct
{
  RpsPose poses[RPS_N_SIDES];
  const char *hands[RPS_N_SIDES]; /* pictures, like the effect */

  /* It faces as the winner does, and stands where the hands meet. */
  const char *effect;
  RpsPose effect_pose;
  gboolean effect_is_behind;
} RpsActFrame;

/* How things stand so long after the hands opened on @round. At RPS_ACT_MS they come to rest, with
 * both throws in plain sight. */
RpsActFrame rps_act_get_frame (RpsRound round, float milliseconds);
