/* A month of puzzles, with each day's result and the streaks of whoever is the first player in the
 * session's match. Choosing a day opens its puzzle. */
#pragma once

#include "model/play/session.h"
#include "views/view.h"

#define RPS_TYPE_CALENDAR_VIEW (rps_calendar_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsCalendarView, rps_calendar_view, RPS, CALENDAR_VIEW, RpsView)

GtkWidget *rps_calendar_view_new (RpsSession *session, RpsHistory *history);
