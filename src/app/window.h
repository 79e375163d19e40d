/* The one window. It starts games and moves between the views, which it builds when they are
 * first needed. It holds no rule. */
#pragma once

#include <adwaita.h>

#include "app/options.h"
#include "model/game.h"

#define RPS_TYPE_WINDOW (rps_window_get_type ())
G_DECLARE_FINAL_TYPE (RpsWindow, rps_window, RPS, WINDOW, AdwApplicationWindow)

RpsWindow *rps_window_new (GtkApplication *application,
                           GSettings *settings,
                           const char *history_path);

/* Goes where @options lead. Their seed makes all that follows repeatable. */
void rps_window_follow (RpsWindow *self, const RpsOptions *options);

/* Starts a match with a new seed. One that was under way can still be continued. */
void rps_window_start_match (RpsWindow *self, RpsSetup setup);

/* The game that was on screen last, or NULL. */
RpsGame *rps_window_get_game (RpsWindow *self);
