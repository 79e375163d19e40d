/* One person's statistics. A row for a match activates "win.open-match" with its id. */
#pragma once

#include <adwaita.h>

#include "model/statistics.h"

/* Takes over @statistics. */
GtkWidget *rps_record_view_new (RpsStatistics *statistics);
