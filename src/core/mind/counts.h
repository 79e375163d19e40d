/* What each player threw next, in every context. The mind's own throws are counted too, because a
 * rival who predicts it is counting them. The size is fixed: new keys push out old ones. */
#pragma once

#include "core/mind/signs.h"

typedef struct _RpsCounts RpsCounts;

/* Free it with g_free(). */
RpsCounts *rps_counts_new (void);

/* Adds to @signs what has followed rounds like those in @recent. */
void rps_counts_look_up (RpsCounts *self, const RpsRecent *recent, RpsSigns *signs);

/* Counts the round that followed the rounds last looked up. */
void rps_counts_add (RpsCounts *self, RpsThrow own, RpsThrow other);
