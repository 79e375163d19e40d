/* Records what a transaction changes, so that it can be undone later. The record is kept in memory
 * and not in the file, so a name that was forgotten is gone from the disk at once.
 *
 * Undoing leaves alone whatever was played in between, and any tournament that has gone on. Someone
 * who has played under a name that comes back is one person with it. */
#pragma once

#include "store/connection.h"

/* For this folder's own use. They begin and commit the transaction. The record is NULL after a
 * failure. */
void rps_undo_begin (RpsStore *store);
GBytes *rps_undo_commit (RpsStore *store);

/* If it @is_news, the names that come back are newer than those in any other history. Returns
 * whether a tournament that the edit changed has gone on since, and so stays. */
gboolean rps_undo_apply (RpsStore *store, GBytes *record, gboolean is_news);
