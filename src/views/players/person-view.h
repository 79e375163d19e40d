/* The chosen person: their record, coach's card and rivals, the way to the rest, and the edits. */
#pragma once

#include "model/people/statistics.h"
#include "views/view.h"

#define RPS_TYPE_PERSON_VIEW (rps_person_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsPersonView, rps_person_view, RPS, PERSON_VIEW, RpsView)

GtkWidget *rps_person_view_new (RpsStatistics *statistics, RpsHistory *history, RpsEditor *editor);
