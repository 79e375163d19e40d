/* What anyone may do with an open history, and how that can fail. store.h opens it. sql.c has
 * these functions, and sql.h keeps the rest, which needs SQLite, to this folder. */
#pragma once

#include <glib.h>

typedef struct _RpsStore RpsStore;

/* Each message is a translated sentence that names the cause. */
#define RPS_STORE_ERROR (rps_store_error_quark ())
GQuark rps_store_error_quark (void);

typedef enum
{
  RPS_STORE_ERROR_FAILED, /* it may work later: a full disk, no permission */
  RPS_STORE_ERROR_LOCKED,
  RPS_STORE_ERROR_DAMAGED, /* SQLite cannot make sense of its bytes */
  RPS_STORE_ERROR_FOREIGN, /* it is some other kind of file */
  RPS_STORE_ERROR_NEWER,   /* a newer version of this program wrote it */
} RpsStoreError;

/* Sets @error to a GFileError whose message is only the cause, and returns FALSE. */
gboolean rps_store_fail_with_errno (int number, GError **error);

/* Whether all went well since the last check. What failed has changed nothing: its transaction is
 * rolled back. */
gboolean rps_store_check (RpsStore *store, GError **error);
void rps_store_close (RpsStore *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsStore, rps_store_close)
