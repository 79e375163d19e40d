/* What follows from where a window is: its size is kept in the settings, and the fists shake
 * only if its desktop wants motion. */
#pragma once

#include <gtk/gtk.h>

#include "model/game-manager.h"

/* Call it before @window is shown. @manager must outlive @window. */
void rps_window_state_attach (GtkWindow *window, RpsGameManager *manager);
