/* Makes and undoes the edits that change a tournament, in memory. @matches are its RpsEntry, which
 * follow. Saving the tournament puts the change in the file, along with the edit's match if that
 * has been restored. */

#pragma once

#include "core/tournament/tournament.h"
#include "store/edits/edit.h"

/* FALSE if the tournament does not allow the edit. */
gboolean rps_tournament_edit_apply (RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches);

void rps_tournament_edit_undo (RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches);
