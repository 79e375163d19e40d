/* The tournaments in the history, of which only the last is at hand. They are read in the file's
 * thread, and a callback is left out if its @owner is gone by then. */
#pragma once

#include "model/history/history.h"

/* @briefs are RpsTournamentBrief, the last one first. */
typedef void (*RpsListedFunc) (gpointer owner, GListModel *briefs);
void rps_archive_list (RpsHistory *history, gpointer owner, RpsListedFunc listed);

/* @loaded is left out too if there is no such tournament. */
typedef void (*RpsLoadedFunc) (gpointer owner, const RpsTournament *tournament);
void rps_archive_load (RpsHistory *history, gint64 tag, gpointer owner, RpsLoadedFunc loaded);

/* Makes it the history's tournament, which notifies once that is done. */
void rps_archive_resume (RpsHistory *history, gint64 tag);
