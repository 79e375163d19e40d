/* What has been played and waits to be saved. It has its own copy of everything, so that another
 * thread can write it. Writing it twice does no harm. */
#pragma once

#include "store/entry.h"
#include "store/tournaments.h"

/* What an edit has made of one place in a tournament. The rest of the file stays as it is, whatever
 * has happened to it since the tournament was read. It is a GAtomicRcBox. */
typedef struct
{
  gint64 tag;
  guint place;
  gboolean is_removed;
  gboolean is_handed_over; /* to @person */
  RpsPlayer person;
  int absence;
  int is_written; /* atomic; a batch then leaves it out */
} RpsPlaceChange;

/* Adds to @changes how the entrants of @after differ from those of @before. */
void rps_place_changes_add (GPtrArray *changes,
                            const RpsTournament *before,
                            const RpsTournament *after);

typedef struct
{
  GPtrArray *entries;  /* of RpsEntry, the last one played last */
  GArray *tournaments; /* of RpsTournament, each written only if the file lacks it */
  GPtrArray *changes;  /* of RpsPlaceChange, in order */
} RpsBatch;

RpsBatch *rps_batch_new (void);
void rps_batch_free (RpsBatch *self);

/* Writes all of it, or nothing, and sets the entries' ids. After FALSE, rps_store_check() tells
 * why. */
gboolean rps_batch_write (RpsBatch *self, RpsStore *store);

/* Writes @entry only if the file lacks some of it, as after the file has been replaced. */
void rps_batch_restore (const RpsEntry *entry, RpsStore *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsBatch, rps_batch_free)
