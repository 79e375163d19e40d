/* The middle of the match view: the hands, and what is laid over them. The focus rests here.
 * Its buttons activate "match.pass" and "match.take-back". */
#pragma once

#include <gtk/gtk.h>

#include "model/game-manager.h"

#define RPS_TYPE_STAGE (rps_stage_get_type ())
G_DECLARE_FINAL_TYPE (RpsStage, rps_stage, RPS, STAGE, GtkWidget)

/* Call it once. @manager must outlive it. */
void rps_stage_watch (RpsStage *self, RpsGameManager *manager);

/* Shows and speaks @text for a moment, or until the next throw. */
void rps_stage_show_tip (RpsStage *self, const char *text);
