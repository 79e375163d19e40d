/* An imagined rival, who plays as the strongest programs do. It looks for the latest time that the
 * throws went as they are going now, and expects what followed then. Of the many ways to act on
 * that, it follows whichever has lately done best, and so again among its ways to judge "best".
 *
 * What it expects of the other player is a forecast. What it expects of the mind's own throw tells
 * what a real rival of this kind is about to answer. Both become signs. */
#pragma once

#include "core/mind/signs.h"

#define RPS_RIVAL_MEMORY 1024

#define RPS_N_JUDGES 4
#define RPS_N_PANELS 2

/* Each judge's choice for each player is an adviser on the next panel. */
#define RPS_MAX_ADVISERS (RPS_N_JUDGES * RPS_N_WHOSE)

/* Advisers who each name a throw, and how well that throw, or one some steps on from it, has
 * foretold each player's. */
typedef struct
{
  guint n_advisers;
  RpsThrow advice[RPS_MAX_ADVISERS];
  float scores[RPS_N_JUDGES][RPS_N_WHOSE][RPS_MAX_ADVISERS][RPS_MAX_THROWS];
} RpsPanel;

/* A plain value: start from { n_throws }. It lasts from match to match. */
typedef struct
{
  guint n_throws;
  guint n_rounds;                               /* that it remembers */
  guint8 throws[RPS_N_WHOSE][RPS_RIVAL_MEMORY]; /* the latest first */

  /* How many of the last throws agree with those that led up to the round of each age: for each
   * player, and then for both. */
  guint8 runs[RPS_N_WHOSE + 1][RPS_RIVAL_MEMORY];

  RpsPanel panels[RPS_N_PANELS];
} RpsRival;

/* Adds to @signs what it expects of the coming round. */
void rps_rival_advise (RpsRival *self, RpsSigns *signs);

/* Learns from the round that it last advised on. */
void rps_rival_learn (RpsRival *self, RpsThrow own, RpsThrow other);
