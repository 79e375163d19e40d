/* The history file: every match that has a round. It is one whole file whenever no write is under
 * way. Open it for each job and close it after, so that the job finds the file that is there now.
 *
 * This header opens it, and the others beside it read and write. They take no GError: after a
 * failure they do nothing, or give nothing, until rps_store_check() hands the error over. One
 * thread may use an RpsStore at a time. */
#pragma once

#include "store/connection.h"

/* How long to wait for another program's lock, for work that someone has asked for. */
#define RPS_STORE_LONG_TIMEOUT_MS 2000

/* roshambo/history.db in the user's data folder. The caller frees it. */
char *rps_store_dup_usual_path (void);

/* FALSE only if @path is known not to exist. A path that cannot be checked gives TRUE. */
gboolean rps_store_exists (const char *path);

/* Makes the file if there is none, and brings an older one up to date. One that is damaged, foreign
 * or newer is left as it is. It waits up to @timeout milliseconds for another program's lock. */
RpsStore *rps_store_open (const char *path, guint timeout, GError **error);
