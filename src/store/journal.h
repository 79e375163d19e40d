/* A write that is killed leaves a journal, which SQLite rolls into whatever file has the history's
 * name by then. That would ruin a backup that has been put in its place. */

#pragma once

#include "store/sql.h"

/* Gives a new or newly migrated history a random mark, by which its journals are known. */
void rps_journal_mark (RpsStore *store);

/* Whether the database at @path is sound by itself, and has a journal beside it that belongs to
 * another. No other thread may be using it: see header.h. */
gboolean rps_journal_is_foreign (const char *path);
