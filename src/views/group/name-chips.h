/* People as small labels side by side. Each function fills @box anew. If it had the focus, the chip
 * that is then in the same place gets it. */
#pragma once

#include <gtk/gtk.h>

#include "core/roster.h"

#define RPS_NAME_CHIPS_MOST_OFFERED 8

/* Everyone in @roster, each with a button that activates "names.remove". */
void rps_name_chips_show (GtkFlowBox *box, const RpsRoster *roster);

/* Everyone in @roster, as buttons that activate "people.pick". */
void rps_name_chips_offer (GtkFlowBox *box, const RpsRoster *roster);
