/* Only a tournament's draw is stored. Its progress is derived from the matches that have its tag.
 * The caller picks the tag, any number but 0, so that a match can have it before either is
 * saved. */
#pragma once

#include "core/tournament.h"
#include "store/store.h"

/* Replaces the stored tournament. The old one's matches stay in the history. */
gboolean rps_tournaments_save (RpsStore *store,
                               const RpsTournament *tournament,
                               gint64 tag,
                               GError **error);

/* Fills @tournament with the stored one, and returns its tag. Returns 0 on failure, or if there is
 * none, it is invalid, or one of its people is forgotten. */
gint64 rps_tournaments_load (RpsStore *store, RpsTournament *tournament, GError **error);
