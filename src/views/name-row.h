/* An entry for a name. It keeps what is typed or pasted on one line and within the limit, and
 * emits "cut" when it had to leave some out. A menu beside it offers the people who have played. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_NAME_ROW (rps_name_row_get_type ())
G_DECLARE_FINAL_TYPE (RpsNameRow, rps_name_row, RPS, NAME_ROW, AdwEntryRow)

/* As rps_people_button_offer(). */
void rps_name_row_offer (RpsNameRow *self, GListModel *people);
