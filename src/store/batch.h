/* What has been played and waits to be saved. It has its own copy of everything, so that another
 * thread can write it. Writing it twice does no harm. */
#pragma once

#include "store/entry.h"
#include "store/tournaments.h"

typedef struct
{
  GPtrArray *entries;  /* of RpsEntry, the last one played last */
  GArray *tournaments; /* of RpsTournament */
  GArray *faces;       /* of RpsPlayer, each with the face that they have chosen */

  /* Set by writing it, if one of those is not in the file just as it is, with all of its matches.
   */
  gboolean differs;
} RpsBatch;

RpsBatch *rps_batch_new (void);
void rps_batch_free (RpsBatch *self);

/* Writes all of it, or nothing, and sets the entries' ids. After FALSE, rps_store_check() tells
 * why. */
gboolean rps_batch_write (RpsBatch *self, RpsStore *store);

/* Writes @entry only if the file lacks some of it, as after the file has been replaced. */
void rps_batch_restore (const RpsEntry *entry, RpsStore *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsBatch, rps_batch_free)
