/* People as small labels side by side. Each function fills @box anew. If it had the focus, the chip
 * that is then in the same place gets it. */
#pragma once

#include <gtk/gtk.h>

#include "core/roster.h"

/* Everyone in @roster, each with a button that activates "names.remove". */
void rps_name_chips_show (GtkFlowBox *box, const RpsRoster *roster);

/* The first few of @people who are not in @roster, as buttons that activate "people.pick". */
void rps_name_chips_offer (GtkFlowBox *box, GListModel *people, const RpsRoster *roster);
