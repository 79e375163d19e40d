/* What the game asks of the history. Each adds to @n_invalid as rps_reader_close() does. */
#pragma once

#include "core/record.h"
#include "store/reader.h"

/* The first match that @query finds. NULL if there is none, and on failure. */
RpsEntry *rps_query_first (RpsStore *store, RpsQuery query, guint *n_invalid, GError **error);

/* The statistics of @person. Once @stop returns TRUE for @data, it returns what it has so far. */
RpsRecord *rps_query_record (RpsStore *store,
                             const RpsPlayer *person,
                             guint n_throws,
                             GSourceFunc stop,
                             gpointer data,
                             guint *n_invalid,
                             GError **error);

/* The last RPS_RECALL_ROUNDS rounds that the first player of @entry played before it. Each match
 * is a GArray of RpsRound with that person first, and the oldest comes first. */
GPtrArray *rps_query_past (RpsStore *store,
                           const RpsEntry *entry,
                           guint *n_invalid,
                           GError **error);
