/* The part of an import that brings tournaments. For this folder's own use. */
#pragma once

#include "store/store.h"

/* Call it before the matches are imported. A tournament that is under way here stays the last. One
 * that has been played on only in @source takes the latecomers and withdrawals that it had there,
 * and loses the matches that were taken back.
 *
 * Returns the set of the tags of those that have gone on in both. Their new matches must come as
 * single matches, or they would overturn the results here. */
GHashTable *rps_tournament_import_run (RpsStore *store, RpsStore *source);
