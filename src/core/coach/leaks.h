/* A leak is something that a person does more often, or more seldom, than luck can explain, so that
 * a rival could use it. In every round here, that person is the first player. */
#pragma once

#include "core/round.h"

/* Leaks are looked for in so many of the latest rounds, so one that has been mended fades. */
#define RPS_LEAK_ROUNDS 300

#define RPS_MAX_LEAKS 3

#define RPS_LONGEST_LOOP 12

/* Whether a leak is mending goes by so many of the latest times that its cue came. */
#define RPS_TIMES_LATELY 30

/* When a leak shows. */
typedef enum
{
  RPS_CUE_ALWAYS,
  RPS_CUE_OPENING,   /* in the first round of a match */
  RPS_CUE_ANY_OWN,   /* after any throw of their own */
  RPS_CUE_ANY_RIVAL, /* after any of their rival's */
  RPS_CUE_WON,       /* these three are in the order of RpsSide */
  RPS_CUE_LOST,
  RPS_CUE_TIED,
  RPS_CUE_DOUBLE, /* after the same throw twice */
  RPS_CUE_CHANGE, /* after two different ones */
  RPS_CUE_THREW,  /* after one throw of their own */
  RPS_CUE_FACED,  /* after one of their rival's */
  RPS_CUE_LOOP,   /* once a match is as long as a loop */
} RpsCue;

#define RPS_N_CUES (RPS_CUE_LOOP + 1)

/* What they throw then. The values below these are the RpsThrow itself. */
typedef enum
{
  RPS_MOVE_REPEAT = RPS_MAX_THROWS,
  RPS_MOVE_BEAT_OWN,
  RPS_MOVE_LOSE_TO_OWN,
  RPS_MOVE_COPY,
  RPS_MOVE_BEAT_RIVAL,
  RPS_MOVE_LOSE_TO_RIVAL,
  RPS_MOVE_GO_BACK, /* to the throw before their last */
  RPS_MOVE_MOVE_ON, /* to neither of their last two */
  RPS_MOVE_LOOP,    /* the throw that came one loop earlier; as advice, to break the loop */
} RpsMove;

#define RPS_N_MOVES (RPS_MOVE_LOOP + 1)

typedef struct
{
  RpsCue cue;
  RpsThrow last; /* for RPS_CUE_THREW and RPS_CUE_FACED */
  RpsMove move;
  gboolean is_shunned; /* they make the move seldom, and not often */
  guint loop;          /* its length, for RPS_CUE_LOOP */

  guint times;    /* that they made the move */
  guint out_of;   /* the times that the cue came */
  RpsTally cost;  /* of the rounds in which they kept to the habit */
  RpsMove advice; /* a move that they neglect after this cue */

  guint times_lately;  /* out of RPS_TIMES_LATELY, if the cue came so often */
  gboolean is_mending; /* that is about what luck would give */
} RpsLeak;

/* A round, and the ones before it in its match. */
typedef struct
{
  RpsRound round;
  guint n_before;
  RpsRound before[RPS_LONGEST_LOOP]; /* the latest first */
} RpsOccasion;

/* A person's latest rounds. A plain value: start from { n_throws }. */
typedef struct
{
  guint n_throws;
  guint n_added;
  RpsOccasion coming;
  RpsOccasion ring[RPS_LEAK_ROUNDS];
} RpsLeakFinder;

/* How many throws make @move, and the share of the time that luck picks one of them. */
guint rps_move_count_throws (RpsMove move, guint n_throws);
double rps_move_get_luck (RpsMove move, guint n_throws);

void rps_leak_finder_add (RpsLeakFinder *self, RpsRound round);
void rps_leak_finder_new_match (RpsLeakFinder *self);

/* Fills @leaks, the surest first, and returns how many there are. None follows from the others. */
guint rps_leak_finder_find (const RpsLeakFinder *self, RpsLeak leaks[RPS_MAX_LEAKS]);

/* The surest of the very sure leaks that the rival's throw in the last round was aimed at, if
 * it is not mending, and either that throw won or the person broke the habit. Otherwise @out_of is
 * 0. */
RpsLeak rps_leak_finder_explain (const RpsLeakFinder *self);
