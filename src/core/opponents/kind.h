/* What a file in this folder fills in to be an opponent. Others use core/opponent.h. */
#pragma once

#include "core/habit.h"

typedef struct _RpsOpponentKind RpsOpponentKind;

typedef struct
{
  const RpsOpponentKind *kind;
  guint n_throws;
  guint32 seed;
  GRand *rand; /* from the seed, for choices that last the whole match; it must not be kept */
} RpsOpponentSetup;

/* A way of choosing throws, which several kinds may share. */
typedef struct _RpsStrategy
{
  /* Optional. Makes the state that the other methods get, which @free releases. */
  gpointer (*start) (const RpsOpponentSetup *setup);
  GDestroyNotify free;

  /* @luck is this round's random number, from 0 up to but not including 1. */
  RpsThrow (*choose) (gconstpointer state, guint n_throws, double luck);

  /* Optional. Learns from a finished round, in which @own need not be what it chose. */
  void (*observe) (gpointer state, guint n_throws, RpsThrow own, RpsThrow other);

  /* Optional. Marks the end of an earlier match that was replayed through @observe. Only a strategy
   * that has this method is told a person's past matches. */
  void (*new_match) (gpointer state);
} RpsStrategy;

/* A row of table.c. */
struct _RpsOpponentKind
{
  const char *id;
  const RpsStrategy *strategy;

  /* For a creature: how often it keeps to its habit, and which that is unless it draws one. */
  double habit_chance;
  RpsHabit habit;
  gboolean draws_habit;
};

extern const RpsStrategy rps_strategy_rock;
extern const RpsStrategy rps_strategy_random;
extern const RpsStrategy rps_strategy_creature;
extern const RpsStrategy rps_strategy_mind_reader;
extern const RpsStrategy rps_strategy_puzzle;
