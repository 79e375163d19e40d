/* One person's record, with their rivals and matches as list models. It is read in another thread,
 * and does not change afterwards. */
#pragma once

#include "core/record.h"
#include "model/history-file.h"
#include "model/list.h"

typedef struct
{
  RpsRecord *record;
  GListModel *rivals;     /* of RpsRival, the most played first */
  GListModel *unfinished; /* of RpsBrief, the newest first */
  GListModel *finished;
} RpsStatistics;

/* Do not finish a load that was cancelled. One that failed gives NULL, and a notice on @file. */
void rps_statistics_load (RpsHistoryFile *file,
                          const RpsPlayer *person,
                          guint n_throws,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer data);
RpsStatistics *rps_statistics_load_finish (RpsHistoryFile *file, GAsyncResult *result);

void rps_statistics_free (RpsStatistics *self);
