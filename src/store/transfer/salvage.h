/* Sets a damaged history aside, and puts all that can be read of it in its place. */
#pragma once

#include <glib.h>

/* Returns the damaged file's new path, and in @n_kept how many matches the new file has. After a
 * failure, the damaged file is still in its place. */
char *rps_salvage_run (const char *path, guint *n_kept, GError **error);
