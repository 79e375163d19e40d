/* What one person's matches add up to. In every tally here, that person is the first player. */
#pragma once

#include "core/match.h"

typedef struct
{
  RpsPlayer player;
  RpsTally matches;
  RpsTally rounds;
} RpsRival;

/* A summary of a match, for lists. */
typedef struct
{
  gint64 id;
  gint64 started;
  const RpsRival *rival; /* NULL if they have been merged with the person */
  RpsMode mode;
  guint length;
  RpsTally rounds;
  RpsOutcome outcome;
} RpsBrief;

/* Wins in a row. */
typedef struct
{
  guint current;
  guint longest;
} RpsStreak;

/* Read the fields, but change them only through rps_record_add(). */
typedef struct
{
  RpsPlayer person;
  RpsTally matches;
  RpsTally rounds;
  RpsStreak match_streak;
  RpsStreak round_streak;
  guint n_throws;
  guint throws[RPS_MAX_THROWS]; /* in the matches that show their own habits */
  GPtrArray *rivals;            /* of RpsRival */
  GHashTable *rivals_by_player;
  GArray *unfinished; /* of RpsBrief, the oldest first */
  GArray *finished;
} RpsRecord;

RpsRecord *rps_record_new (const RpsPlayer *person, guint n_throws);
RpsRecord *rps_record_ref (RpsRecord *self);
void rps_record_unref (RpsRecord *self);

/* Adds a match that the person played, later than those added so far. @id and @started are only
 * copied into its RpsBrief. A match between two who have since been merged is listed, and counts
 * for nothing. */
void rps_record_add (RpsRecord *self, const RpsMatch *match, gint64 id, gint64 started);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsRecord, rps_record_unref)
