/* Reads matches one at a time, replays each by the rules, and skips those that are invalid. */
#pragma once

#include "store/entry.h"

typedef enum
{
  RPS_ORDER_OLDEST,
  RPS_ORDER_NEWEST,
  RPS_ORDER_STORED,     /* which is the order of play, whatever the clock said */
  RPS_ORDER_UNFINISHED, /* only those that can be continued, the last one played first */
} RpsOrder;

/* A field that is 0 or NULL does not filter. */
typedef struct
{
  RpsOrder order;
  const RpsPlayer *person;
  guint n_throws;
  const RpsEntry *before; /* only matches that began before this one, if it has been saved */
  gint64 id;
  gint64 tournament;          /* a tag */
  gboolean only_achievements; /* wins against an opponent, and first tries at a puzzle */
} RpsQuery;

typedef struct _RpsReader RpsReader;

RpsReader *rps_reader_open (RpsStore *store, RpsQuery query);
void rps_reader_close (RpsReader *self);

/* The next match, which the caller frees. NULL at the end, and on failure. */
RpsEntry *rps_reader_next (RpsReader *self);

/* The most invalid matches that any one reader of @store has skipped. */
guint rps_reader_count_invalid (RpsStore *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsReader, rps_reader_close)
