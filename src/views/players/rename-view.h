/* Asks for a new name for the chosen person. If it is someone else's, it offers to merge them. */
#pragma once

#include "model/people/statistics.h"
#include "views/view.h"

#define RPS_TYPE_RENAME_VIEW (rps_rename_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsRenameView, rps_rename_view, RPS, RENAME_VIEW, RpsView)

GtkWidget *rps_rename_view_new (RpsStatistics *statistics, RpsEditor *editor);
