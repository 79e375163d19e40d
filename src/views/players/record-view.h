/* The chosen person's record in detail. */

#pragma once

#include "model/people/statistics.h"
#include "views/view.h"

typedef enum
{
  RPS_DETAIL_MATCHES, /* their form, and all of their matches */
  RPS_DETAIL_THROWS,  /* their throws and streaks */
} RpsDetail;

#define RPS_TYPE_RECORD_VIEW (rps_record_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsRecordView, rps_record_view, RPS, RECORD_VIEW, RpsView)

GtkWidget *rps_record_view_new (RpsStatistics *statistics, RpsDetail detail);
