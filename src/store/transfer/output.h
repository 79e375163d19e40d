/* Writes a history out, as an export or as a backup. Give it a copy (see copy.h), so that a slow
 * reader does not keep the history locked. */
#pragma once

#include <stdio.h>

#include "store/store.h"

typedef enum
{
  RPS_OUTPUT_CSV,
  RPS_OUTPUT_BACKUP, /* a history.db */
} RpsOutput;

gboolean rps_output_write (RpsStore *store, RpsOutput output, FILE *stream, GError **error);

/* Builds all of it in memory and replaces the file atomically, so that a failure or an interruption
 * changes nothing. A pipe, a device or a name for an open descriptor is appended to. @path may not
 * be the file at @history. */
gboolean rps_output_save (RpsStore *store,
                          RpsOutput output,
                          const char *path,
                          const char *history,
                          GError **error);
