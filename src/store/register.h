/* The register of the people in the history. */
#pragma once

#include "core/match.h"
#include "store/connection.h"

/* An array of RpsPlayer: all who have a match or are in the last tournament, by their latest match,
 * the newest first. */
GArray *rps_register_list (RpsStore *store);

/* The rest is for this folder's own use. The id 0 stands for an opponent, and for someone who is
 * unknown or forgotten. */
gint64 rps_register_find (RpsStore *store, const RpsPlayer *person);
gint64 rps_register_add (RpsStore *store, const RpsPlayer *person);

/* Takes this spelling of a known name, unless the person has been given theirs by renaming. */
void rps_register_respell (RpsStore *store, const RpsPlayer *person);

/* FALSE if there is no such person, or the name is invalid. */
gboolean rps_register_read (RpsStore *store, gint64 id, RpsPlayer *person);

/* Someone who has matches, but whose row was lost to damage, becomes "Player #ID". */
void rps_register_replace_lost_names (RpsStore *store);

/* Deletes the tournaments with no named entrant and no match, and the people who are in nothing. */
void rps_register_prune (RpsStore *store);

#define RPS_SQL_LAST_TOURNAMENT "(SELECT tag FROM tournaments ORDER BY drawn DESC, tag LIMIT 1)"
