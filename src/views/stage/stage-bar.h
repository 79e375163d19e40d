/* The foot of the window while guests see a game: the clock, who is awaited, Pause, and a small
 * code to join by. Its button activates "win.pause". */
#pragma once

#include <gtk/gtk.h>

#include "model/play/session.h"

#define RPS_TYPE_STAGE_BAR (rps_stage_bar_get_type ())
G_DECLARE_FINAL_TYPE (RpsStageBar, rps_stage_bar, RPS, STAGE_BAR, GtkBox)

/* All of them must outlive it. */
GtkWidget *rps_stage_bar_new (GSettings *settings, RpsSession *session, RpsParty *party);
