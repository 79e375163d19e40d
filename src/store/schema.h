/* The tables, and the steps from each version of them to the next. */
#pragma once

#include "core/match.h"
#include "store/sql.h"

/* A row of the rounds table holds so many. A row for each would make statistics three times as
 * slow, and one for the whole match would make saving slower as it goes on. */
#define RPS_ROUNDS_PER_ROW 100

/* Reads the version, and only then writes whatever brings the file up to date. */
void rps_schema_prepare (RpsStore *store);

/* Each begins a job, and fails it if a newer program has changed the file since it was opened. */
void rps_schema_begin_reading (RpsStore *store);
void rps_schema_begin_writing (RpsStore *store);

/* What matches.outcome holds. */
const char *rps_schema_get_outcome_id (RpsOutcome outcome);
