/* How readable a person has been to Mind Reader, and why.
 *
 * It has foreseen a throw if its own throw beat that one. A match against someone else is played
 * back to it round by round, and it is scored on the throws that it would have made. */
#pragma once

#include "core/coach/leaks.h"
#include "core/match.h"

/* How far back a reading looks, in rounds. */
#define RPS_READING_ROUNDS 1500

/* Fewer throws than this say nothing of a person. */
#define RPS_MIN_THROWS_TO_READ 10

#define RPS_MAX_STRETCHES 30

/* The end of one of a person's matches, with them first in each round. Free it with g_free(). */
typedef struct
{
  gboolean is_against_mind_reader;
  guint n_rounds;
  RpsRound rounds[];
} RpsPastMatch;

typedef struct
{
  guint foreseen;
  guint out_of;
  gboolean is_played_back; /* some of the rounds were */
} RpsForesight;

typedef enum
{
  RPS_FINDING_TOO_FEW,
  RPS_FINDING_HIDDEN,  /* no more was foreseen than luck would give */
  RPS_FINDING_UNCLEAR, /* more was, but luck can explain it */
  RPS_FINDING_READ,
} RpsFinding;

typedef enum
{
  RPS_TREND_UNCLEAR,
  RPS_TREND_HARDER, /* to read */
  RPS_TREND_EASIER, /* or Mind Reader has learnt */
} RpsTrend;

/* A plain value. */
typedef struct
{
  guint n_throws;
  RpsForesight lately; /* in the rounds that the leaks come from */

  /* The oldest first. Each is a match, with those before it if it is too short by itself. */
  guint n_stretches;
  RpsForesight stretches[RPS_MAX_STRETCHES];

  /* The first half of the stretches, and the second. */
  RpsForesight earlier;
  RpsForesight later;

  guint n_leaks;
  RpsLeak leaks[RPS_MAX_LEAKS];
} RpsReading;

/* Takes no more than the last @max rounds. */
RpsPastMatch *rps_past_match_new (const RpsMatch *match, const RpsPlayer *person, guint max);

/* @past has an RpsPastMatch for each match, the oldest first. */
RpsReading rps_reading_make (const GPtrArray *past, guint n_throws);
RpsTrend rps_reading_get_trend (const RpsReading *self);

/* The share of throws that luck would foresee. */
double rps_foresight_get_luck (guint n_throws);

/* For a match against Mind Reader. */
RpsForesight rps_foresight_of_match (const RpsMatch *match);
RpsFinding rps_foresight_judge (RpsForesight self, guint n_throws);
