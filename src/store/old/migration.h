/* Brings a history of an older version up to date. */
#pragma once

#include "store/sql.h"

/* Makes the tables as @version had them, in an empty database. */
void rps_migration_make_tables (RpsStore *store, guint version);

/* Makes a file of @version, which is 0 for an empty one, a complete one of today's version. Call it
 * in a transaction, with foreign keys off. Returns whether the file was older. */
gboolean rps_migration_run (RpsStore *store, guint version);
