/* An entry is a match, with what the history knows of it. */
#pragma once

#include "core/habit.h"
#include "core/match.h"
#include "store/store.h"

typedef struct
{
  RpsMatch *match;
  gint64 started; /* in seconds since 1970 */
  gboolean has_habit;
  RpsHabit habit;
  gint64 tournament; /* its tag, or 0 */

  /* How much of it is in the file. All are 0 until it is first saved. */
  gint64 id;
  guint n_saved;
  RpsOutcome saved_outcome;
} RpsEntry;

/* Keeps a reference to @match, and saves whatever it holds by then. */
RpsEntry *rps_entry_new (RpsMatch *match, gint64 started);
RpsEntry *rps_entry_ref (RpsEntry *self);
void rps_entry_unref (RpsEntry *self);

/* Whether saving would do nothing, as for a match with no round. */
gboolean rps_entry_is_saved (const RpsEntry *self);

/* Writes all that is new, or nothing. Among the unfinished, it becomes the last one played. */
gboolean rps_entry_save (RpsEntry *self, RpsStore *store, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsEntry, rps_entry_unref)
