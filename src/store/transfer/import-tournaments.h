/* Merges the tournaments of another history into this one's, as branches.h does. Both functions are
 * for one transaction: the first after the people have been imported, and the second after the
 * matches. */

#pragma once

#include "store/transfer/import-people.h"

/* A tournament that is under way here stays the last one. */
void rps_import_tournaments (RpsStore *store, RpsStore *source, const RpsPeopleImport *people);

void rps_import_finish_tournaments (RpsStore *store);
