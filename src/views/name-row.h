/* An entry for a name. It keeps what is typed or pasted on one line and within the limit, and
 * emits "cut" when it had to leave some out. It has the action for a people button inside it. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_NAME_ROW (rps_name_row_get_type ())
G_DECLARE_FINAL_TYPE (RpsNameRow, rps_name_row, RPS, NAME_ROW, AdwEntryRow)

/* Whether the last edit had to leave something out. */
gboolean rps_name_row_was_cut (RpsNameRow *self);
