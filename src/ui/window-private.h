/* Shared by window.c, which makes the window, and window-views.c, which moves between its views. */
#pragma once

#include "ui/history/past-match-view.h"
#include "ui/history/statistics-view.h"
#include "ui/match/match-view.h"
#include "ui/parts/navigator.h"
#include "ui/parts/notice.h"
#include "ui/side-games/eggs-view.h"
#include "ui/side-games/race-view.h"
#include "ui/start-view.h"
#include "ui/tournament/host.h"
#include "ui/tournament/roster-view.h"
#include "ui/tournament/standings-view.h"
#include "ui/window.h"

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
