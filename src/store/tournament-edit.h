/* The edits of edit.h that change a tournament. For this folder's own use. */
#pragma once

#include "store/edit.h"

/* In the transaction of undo.h. It fails if the stored tournament does not allow the edit. */
void rps_tournament_edit_apply (RpsEdit *edit, RpsStore *store);

/* Makes its own transaction. */
void rps_tournament_edit_undo (RpsEdit *edit, RpsStore *store);
