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
  const RpsPlayer *rival; /* of the person */
  gint64 id;
  gint64 tournament;          /* a tag */
  gboolean only_unscored;     /* those that a tournament has yet to hear of, or of whose end */
  gboolean only_achievements; /* wins against an opponent, and puzzles */
  gboolean only_habits;       /* those that show the own habits of their people */
} RpsQuery;

typedef struct _RpsReader RpsReader;

RpsReader *rps_reader_open (RpsStore *store, RpsQuery query);
void rps_reader_close (RpsReader *self);

/* The next match, which the caller frees. NULL at the end, and on failure. */
RpsEntry *rps_reader_next (RpsReader *self);

/* The same, but quicker, for one that is only looked at. It lives until the next call. */
const RpsEntry *rps_reader_peek (RpsReader *self);

/* The id of a person of the match that was read last, or 0. */
gint64 rps_reader_get_person (RpsReader *self, RpsSide side);

/* The most invalid matches that any one reader of @store has skipped. */
guint rps_reader_count_invalid (RpsStore *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsReader, rps_reader_close)
