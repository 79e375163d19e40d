/* Writes an export or a backup while the game goes on. It has every round, also those that still
 * wait to be saved. */
#pragma once

#include "model/history/history.h"
#include "store/transfer/output.h"

/* What a file that was written lacks. */
typedef struct
{
  guint n_invalid;
  gboolean is_damaged;
  gboolean lacks_history; /* which could not be read, so it has only what waits to be saved */
} RpsOmissions;

void rps_export_save (RpsHistory *history,
                      RpsOutput output,
                      const char *path,
                      GAsyncReadyCallback callback,
                      gpointer data);
gboolean rps_export_save_finish (GAsyncResult *result, RpsOmissions *omissions, GError **error);
