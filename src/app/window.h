/* The one window. It goes from view to view, and opens one dialog at a time. It holds no rule. */
#pragma once

#include <adwaita.h>

#include "app/options.h"
#include "model/game-manager.h"

#define RPS_TYPE_WINDOW (rps_window_get_type ())
G_DECLARE_FINAL_TYPE (RpsWindow, rps_window, RPS, WINDOW, AdwApplicationWindow)

/* Keeps a reference to @manager. */
RpsWindow *rps_window_new (GtkApplication *application, RpsGameManager *manager);

/* Goes where @options lead. Their seed makes all that follows repeatable. */
void rps_window_follow (RpsWindow *self, const RpsOptions *options);

/* The same for options that invite. It gives the address, or else NULL and the @trouble. Both are
 * borrowed. */
const char *rps_window_invite (RpsWindow *self, const RpsOptions *options, const char **trouble);
