/* The tables, and which version of them a file has. docs/history.md explains the columns. */
#pragma once

#include "core/match.h"
#include "store/sql.h"

#define RPS_SCHEMA_VERSION 4

/* The file's version, or 0 if it is empty. A newer or foreign file fails. */
guint rps_schema_read_version (RpsStore *store);

gboolean rps_schema_has_table (RpsStore *store, const char *name);

/* Whether every table and index is there, and the marks in the file's header. A file that was
 * restored from a dump has none of those marks. */
gboolean rps_schema_is_complete (RpsStore *store);

/* Each makes what is missing. The second also makes the indexes and the marks. */
void rps_schema_make_tables (RpsStore *store);
void rps_schema_complete (RpsStore *store);

/* What matches.outcome holds. The second is FALSE for anything else. */
const char *rps_schema_get_outcome_id (RpsOutcome outcome);
gboolean rps_schema_read_outcome (const char *id, RpsOutcome *outcome);
