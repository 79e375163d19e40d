/* A tournament is stored as it was drawn. How far it has come follows from the matches that bear
 * its tag: any number but 0, which the caller picks, so that a match can bear it before either is
 * saved. */
#pragma once

#include "core/tournament.h"
#include "store/store.h"

/* It takes the place of the one before, whose matches stay. */
gboolean rps_tournaments_save (RpsStore *store,
                               const RpsTournament *tournament,
                               gint64 tag,
                               GError **error);

/* Returns the tag of the last one, and sets @tournament. It is 0 on failure, and if there is none,
 * or it makes no sense, or someone in it is forgotten. */
gint64 rps_tournaments_load (RpsStore *store, RpsTournament *tournament, GError **error);
