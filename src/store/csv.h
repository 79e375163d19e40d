/* The whole history as CSV, a row for each round. It holds one match in memory at a time.
 * @history is the path of a store, which need not exist. @n_invalid is as in reader.h. */
#pragma once

#include <glib.h>
#include <stdio.h>

gboolean rps_csv_write (const char *history, FILE *stream, guint *n_invalid, GError **error);

/* A file that is at @path already is replaced only once the new one is whole. */
gboolean rps_csv_save (const char *history, const char *path, guint *n_invalid, GError **error);
