/* Reads matches one at a time, and replays each by the rules to check it. Invalid matches and those
 * of forgotten people are skipped. */
#pragma once

#include "store/entry.h"

typedef enum
{
  RPS_ORDER_OLDEST,
  RPS_ORDER_NEWEST,
  RPS_ORDER_UNFINISHED, /* unfinished matches only, the last one played first */
} RpsOrder;

/* A field that is 0 or NULL does not filter. */
typedef struct
{
  RpsOrder order;
  const RpsPlayer *person;
  guint n_throws;
  gint64 before; /* only matches with a lower id than this */
  gint64 id;
  gint64 tournament; /* a tag; with RPS_ORDER_OLDEST it is found by an index */
} RpsQuery;

typedef struct _RpsReader RpsReader;

/* Do not use @store for anything else until the reader is closed. */
RpsReader *rps_reader_open (RpsStore *store, RpsQuery query);

/* The next match, which the caller frees. NULL at the end, and on failure. */
RpsEntry *rps_reader_next (RpsReader *self);

/* Frees the reader, and adds the number of invalid matches that it skipped to @n_invalid. */
gboolean rps_reader_close (RpsReader *self, guint *n_invalid, GError **error);
