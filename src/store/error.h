/* The errors of the history file. Each message is a translated sentence that names the cause. */
#pragma once

#include <glib.h>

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
