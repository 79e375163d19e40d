/* Merges the tournaments of another history into this one's, as branches.h does. Call it in a
 * transaction, after the people have been imported and before the matches are. */

#pragma once

#include "store/transfer/import-people.h"

/* A tournament that is under way here stays the last one. Returns how many tournaments have too
 * many branches for all to be taken. */
guint rps_import_tournaments (RpsStore *store, RpsStore *source, const RpsPeopleImport *people);
