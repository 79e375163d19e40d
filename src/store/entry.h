/* An entry is a match, with what the history knows of it.
 *
 * A match keeps its identity in every copy of the history. If it is played on in two places, the
 * longer stands where it extends the other. Otherwise both stand, as two entries of one identity.
 */
#pragma once

#include "core/match.h"
#include "core/opponents/habit.h"
#include "store/connection.h"

typedef struct
{
  RpsMatch *match;
  gint64 uid;     /* its identity */
  gint64 started; /* in seconds since 1970 */
  gboolean has_habit;
  RpsHabit habit;
  gboolean is_first_try; /* at a puzzle, and begun on its day */
  gint64 tournament;     /* its tag, or 0 */

  /* How it stands in the file. All are 0 until it is first saved. */
  gint64 id;
  gint64 played; /* orders the unfinished matches */
  guint n_saved;
  RpsOutcome saved_outcome;
} RpsEntry;

/* Keeps a reference to @match, and gives it a new identity. */
RpsEntry *rps_entry_new (RpsMatch *match, gint64 started);

/* The entry as it is now, for another thread to have while the match goes on. */
RpsEntry *rps_entry_copy (const RpsEntry *self);

RpsEntry *rps_entry_ref (RpsEntry *self);
void rps_entry_unref (RpsEntry *self);

/* Whether saving would do nothing, as for a match with no round. */
gboolean rps_entry_is_saved (const RpsEntry *self);

typedef enum
{
  RPS_MERGE_KNOWN,
  RPS_MERGE_EXTENDED,
  RPS_MERGE_ADDED,
  RPS_MERGE_ERASED,  /* it was taken back here, or its people have been forgotten */
  RPS_MERGE_INVALID, /* its identity has more branches than play could make */
} RpsMerge;

#define RPS_N_MERGES 5

/* The rest is for this folder's own use, in a transaction. The match must have a round. */

/* Adds or extends a match that is being played, and sets its id. */
void rps_entry_save (RpsEntry *self, RpsStore *store);

/* A quick way to tell that importing it would do nothing, as for most of a backup's matches. */
gboolean rps_entry_is_stored (const RpsEntry *self, RpsStore *store, const gint64 *people);

/* Adds or extends a match from another file. If it is new here, @people has the ids of its two
 * players, which are both 0 to leave it out, or is NULL to find them by name. */
RpsMerge rps_entry_import (const RpsEntry *self, RpsStore *store, const gint64 *people);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsEntry, rps_entry_unref)
