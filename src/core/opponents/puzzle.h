/* A day's puzzle is a habit that never slips: a basis, with a reply to each of its values.
 * People compare their scores, and the history keeps only the day, so no day's puzzle may ever
 * change. That fixes every table and order in puzzle.c. */
#pragma once

#include "core/day.h"
#include "core/opponents/habit.h"
#include "core/round.h"

#define RPS_PUZZLE_ROUNDS 20
#define RPS_PUZZLE_RUN 6 /* the wins in a row that solve it */
#define RPS_PUZZLE_MAX_REPLIES 5

/* In threes, each of which is no step, one up and one down from rock or from a last throw. */
typedef enum
{
  RPS_REPLY_ROCK,
  RPS_REPLY_PAPER,
  RPS_REPLY_SCISSORS,
  RPS_REPLY_REPEAT,
  RPS_REPLY_BEAT_OWN,
  RPS_REPLY_LOSE_TO_OWN,
  RPS_REPLY_COPY,
  RPS_REPLY_BEAT_OTHER,
  RPS_REPLY_LOSE_TO_OTHER,
} RpsReply;

#define RPS_N_REPLIES 9

/* A plain value. */
typedef struct
{
  RpsBasis basis;
  guint n_replies;

  /* By the place in the loop, by the person's last throw, or after a tie, its win and its loss. */
  RpsReply replies[RPS_PUZZLE_MAX_REPLIES];
  RpsThrow opening;
} RpsPuzzle;

/* It lists all the puzzles of that weekday, so keep the answer. */
RpsPuzzle rps_puzzle_for_day (RpsDay day);

/* Its throw after so many rounds. In the @last of them, the person is the first player. */
RpsThrow rps_puzzle_prescribe (const RpsPuzzle *self, guint n_rounds, RpsRound last);

/* The solver knows every puzzle that there is, but not the weekday, and answers what most of those
 * that still fit would throw. */
typedef struct
{
  guint score;
  guint par; /* the round, from 1, from which on it wins without a guess */
} RpsSolution;

RpsSolution rps_puzzle_solve (const RpsPuzzle *self);
