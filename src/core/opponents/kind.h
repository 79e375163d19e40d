/* What a file in this folder fills in to be an opponent. Others use core/opponent.h. */
#pragma once

#include "core/throw.h"

typedef struct _RpsOpponentKind RpsOpponentKind;

struct _RpsOpponentKind
{
  const char *id;

  /* Optional. Makes the state that the other methods get, which @free releases. @rand is for
   * choices that last the whole match, such as a habit, and must not be kept. */
  gpointer (*start) (guint n_throws, GRand *rand);
  GDestroyNotify free;

  /* @luck is this round's random number, from 0 up to but not including 1. */
  RpsThrow (*choose) (gconstpointer state, guint n_throws, double luck);

  /* Optional. Learns from a finished round, in which @own need not be what it chose. */
  void (*observe) (gpointer state, guint n_throws, RpsThrow own, RpsThrow other);

  /* Optional. Marks the end of an earlier match that was replayed through @observe. Only a kind
   * that has this method is told a person's past matches. */
  void (*new_match) (gpointer state);
};

extern const RpsOpponentKind rps_opponent_rock;
extern const RpsOpponentKind rps_opponent_random;
extern const RpsOpponentKind rps_opponent_habit;
extern const RpsOpponentKind rps_opponent_mind_reader;
