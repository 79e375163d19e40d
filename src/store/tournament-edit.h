/* Makes and undoes the edits that change a tournament. Each is one transaction. */
#pragma once

#include "store/edit.h"

/* It fails if the tournament, as it is stored, does not allow the edit. */
void rps_tournament_edit_apply (RpsEdit *edit, RpsStore *store);
void rps_tournament_edit_undo (RpsEdit *edit, RpsStore *store);
