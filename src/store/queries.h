/* What the game asks of the history's matches. */
#pragma once

#include "core/coach/reading.h"
#include "core/record.h"
#include "store/reader.h"

/* A person, as a list of everyone shows them. */
typedef struct
{
  RpsPlayer player;
  RpsTally matches;
  guint n_titles;
} RpsPersonBrief;

/* The first match that @query finds, or NULL. */
RpsEntry *rps_query_first (RpsStore *store, RpsQuery query);

/* An array of RpsPersonBrief, in the order of rps_register_list(). It counts the matches with
 * @n_throws, or if none @has_five throws, those with three. */
GArray *rps_query_everyone (RpsStore *store, guint n_throws, gboolean *has_five);

RpsRecord *rps_query_record (RpsStore *store, const RpsPlayer *person, guint n_throws);

/* Wins, losses and draws in the other matches between the players of @entry, as its first player
 * sees them. Matches that are open or were finished early do not count. */
RpsTally rps_query_standing (RpsStore *store, const RpsEntry *entry);

/* The last @n_rounds that show the own habits of @person: an RpsPastMatch for each match, the
 * oldest first. @except may be NULL. */
GPtrArray *rps_query_past (RpsStore *store,
                           const RpsPlayer *person,
                           guint n_throws,
                           const RpsEntry *except,
                           guint n_rounds);
