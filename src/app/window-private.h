/* Shared by window.c, which makes the window, and window-views.c, which moves between its views. */
#pragma once

#include "app/navigator.h"
#include "app/window.h"
#include "model/host.h"
#include "views/match/match-view.h"
#include "views/side-games/eggs-view.h"
#include "views/side-games/race-view.h"
#include "views/start/start-view.h"
#include "views/statistics/past-match-view.h"
#include "views/statistics/statistics-view.h"
#include "views/tournament/roster-view.h"
#include "views/tournament/standings-view.h"
#include "widgets/notice.h"

struct _RpsWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  RpsNavigator *navigator;
  RpsNotice *notice;

  /* Each is NULL until it is first needed. */
  RpsStartView *start_view;
  RpsMatchView *match_view;
  RpsStatisticsView *statistics_view;
  RpsPastMatchView *past_match_view;
  RpsRosterView *roster_view;
  RpsStandingsView *standings_view;
  RpsEggsView *eggs_view;
  RpsRaceView *race_view;

  GSettings *settings;
  GRand *seeds;
  RpsHistory *history;
  RpsRecorder *recorder;
  RpsHost *host;
};

void rps_window_add_view_actions (RpsWindow *self);
void rps_window_show_start_view (RpsWindow *self);
