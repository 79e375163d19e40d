/* The whole history as CSV, a row for each round.
 * @history is the path of a store, which need not exist. @n_invalid is as in reader.h. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* Holds one match in memory at a time. */
gboolean rps_csv_write (const char *history, FILE *stream, guint *n_invalid, GError **error);

/* Builds the whole text in memory and replaces the file atomically, so a failure changes nothing.
 * A pipe or device is written as by rps_csv_write(). */
gboolean rps_csv_save (const char *history, const char *path, guint *n_invalid, GError **error);
