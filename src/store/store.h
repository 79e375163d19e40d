/* The history file: every match that has a round. One thread may use an RpsStore at a time, and
 * any number may be open on one file. This header opens it; the others beside it read and write. */
#pragma once

#include "store/error.h"

typedef struct _RpsStore RpsStore;

/* The lock timeout for work that does not block the window. */
#define RPS_STORE_LONG_TIMEOUT_MS 2000

/* roshambo/history.db in the user's data folder. The caller frees it. */
char *rps_store_dup_usual_path (void);

/* FALSE only if @path is known not to exist. A path that cannot be checked gives TRUE. */
gboolean rps_store_exists (const char *path);

/* Makes the file if there is none, and brings an older one up to date. One that is damaged or
 * newer is left as it is. It waits up to @timeout milliseconds for another program's lock. */
RpsStore *rps_store_open (const char *path, guint timeout, GError **error);
void rps_store_close (RpsStore *self);

void rps_store_set_timeout (RpsStore *self, guint milliseconds);

/* Renames the file, with its -wal and -shm, to an unused name. Returns the new path. */
char *rps_store_set_aside (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsStore, rps_store_close)
