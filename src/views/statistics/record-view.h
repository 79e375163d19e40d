/* One person's statistics. A row for a match activates "win.open-match" with its id. */
#pragma once

#include <adwaita.h>

#include "model/statistics.h"

#define RPS_TYPE_RECORD_VIEW (rps_record_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsRecordView, rps_record_view, RPS, RECORD_VIEW, AdwBin)

/* Takes over @statistics. */
GtkWidget *rps_record_view_new (RpsStatistics *statistics);
