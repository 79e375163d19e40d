/* The tables, and the steps from each version of them to the next. */
#pragma once

#include "core/match.h"
#include "store/sql.h"

/* Rounds in each row of the rounds table. One row for each round would make statistics three times
 * as slow, and one for the whole match would make each save slower than the last. */
#define RPS_ROUNDS_PER_ROW 100

/* Checks the file's version and upgrades an older file. A newer or foreign one is not written
 * to. */
void rps_schema_prepare (RpsStore *store);

/* Each begins a job, and fails it if a newer program has changed the file since it was opened. */
void rps_schema_begin_reading (RpsStore *store);
void rps_schema_begin_writing (RpsStore *store);

/* What matches.outcome holds. */
const char *rps_schema_get_outcome_id (RpsOutcome outcome);
