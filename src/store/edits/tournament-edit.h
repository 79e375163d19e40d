/* Makes and undoes the edits that change a tournament, in memory. @matches are its RpsEntry in the
 * order of play. Saving the tournament, its matches and the edit's own puts the change in the file.
 */

#pragma once

#include "core/tournament/tournament.h"
#include "store/edits/edit.h"

/* FALSE if the tournament does not allow the edit. */
gboolean rps_tournament_edit_apply (RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches);
void rps_tournament_edit_undo (RpsEdit *edit, RpsTournament *tournament, GPtrArray *matches);
