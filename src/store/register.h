/* The register of the people in the history.
 *
 * A person is found by name, and known across machines by an identity. Someone who is forgotten
 * keeps a row with that and no name, so that an import does not bring them back. */

#pragma once

#include "core/match.h"
#include "store/connection.h"

/* An array of RpsPlayer: all who have a match, are in the last tournament or have chosen a face, by
 * their latest match, the newest first. */
GArray *rps_register_list (RpsStore *store);

/* The face of everyone who has a name, by their folded name. */
GHashTable *rps_register_map_faces (RpsStore *store);

/* When the history was last cleared, in microseconds since 1970, or 0. */
gint64 rps_register_get_clearing (RpsStore *store);

/* Who has most of the last thousand matches against the computer. FALSE if nobody has. */
gboolean rps_register_find_regular (RpsStore *store, RpsPlayer *person);

/* The rest is for this folder's own use. The id 0 stands for an opponent, and for someone who is
 * unknown or has no name. */

gint64 rps_register_find (RpsStore *store, const RpsPlayer *person);
gint64 rps_register_add (RpsStore *store, const RpsPlayer *person);

/* Takes this spelling of a known name, unless the person has been given theirs by renaming. */
void rps_register_respell (RpsStore *store, const RpsPlayer *person);

/* @person, who is added if need be, has chosen the face that they come with. */
void rps_register_set_face (RpsStore *store, const RpsPlayer *person);

/* Gives @id a @name as of now, or forgets them and their face if it is all zeros. Whoever else has
 * that name is merged into them. */
void rps_register_rename (RpsStore *store, gint64 id, const RpsPlayer *name, gboolean renamed);

/* All that was @id's, their identity too, becomes that of the person @into. */
void rps_register_merge (RpsStore *store, gint64 id, gint64 into);

/* Both give all zeros for someone who is forgotten, and FALSE for an invalid name. The first does
 * too if there is no such person. The second takes the name from a @column of an RpsStatement. */
gboolean rps_register_read (RpsStore *store, gint64 id, RpsPlayer *person);
gboolean rps_register_read_name (gpointer row, int column, RpsPlayer *person);

/* Someone who has matches, but whose row was lost to damage, becomes "Player #ID". */
void rps_register_replace_lost_names (RpsStore *store);

/* Deletes the matches and tournaments that are nobody's any more, and the people who are in
 * nothing and have chosen no face. */
void rps_register_prune (RpsStore *store);

/* Undoing a merge on one machine can leave two histories with different people in one seat. It then
 * goes to whoever was named last. Two who were migrated are level, so an old backup changes
 * nothing. */
#define RPS_SQL_IS_NEWER(id, other)                                                                \
  "((SELECT named FROM people WHERE id = " id ") > (SELECT named FROM people WHERE id = " other "))"

#define RPS_SQL_FORGOTTEN "(SELECT id FROM people WHERE folded IS NULL)"
#define RPS_SQL_LAST_TOURNAMENT "(SELECT id FROM tournaments ORDER BY drawn DESC, id LIMIT 1)"
