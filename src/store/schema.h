/* The tables, and the steps from each version of them to the next. */
#pragma once

#include "core/match.h"
#include "store/sql.h"

/* Reads the version, and only then writes whatever brings the file up to date. */
void rps_schema_prepare (RpsStore *store);

/* What matches.outcome holds. */
const char *rps_schema_get_outcome_id (RpsOutcome outcome);
