/* What a file in this folder fills in to be an opponent. Others use core/opponent.h. */
#pragma once

#include "core/throw.h"

typedef struct _RpsOpponentKind RpsOpponentKind;

struct _RpsOpponentKind
{
  const char *id;

  /* Optional. Makes the state that the other methods get, which @free releases.
   * @rand is for secrets that last the whole match, and must not be kept. */
  gpointer (*start) (guint n_throws, GRand *rand);
  GDestroyNotify free;

  /* @luck is this round's share of chance, from 0 up to but not including 1. */
  RpsThrow (*choose) (gconstpointer state, guint n_throws, double luck);

  /* Optional. Learns from a finished round, in which @own need not be what it chose. */
  void (*observe) (gpointer state, guint n_throws, RpsThrow own, RpsThrow other);

  /* Optional. What it observed so far was an earlier match. Having this is what makes an opponent
   * one that learns people, and is told their past. */
  void (*new_match) (gpointer state);
};

extern const RpsOpponentKind rps_opponent_rock;
extern const RpsOpponentKind rps_opponent_random;
extern const RpsOpponentKind rps_opponent_habit;
extern const RpsOpponentKind rps_opponent_mind_reader;
