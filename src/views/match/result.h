/* What takes the place of the throw buttons when a match is over: the verdict, what the match has
 * earned, and the next step. It activates the match view's actions. */
#pragma once

#include <adwaita.h>

#include "text/caption.h"

#define RPS_TYPE_RESULT (rps_result_get_type ())
G_DECLARE_FINAL_TYPE (RpsResult, rps_result, RPS, RESULT, GtkBox)

/* Call it once. Both must outlive it. */
void rps_result_watch (RpsResult *self, RpsGameManager *manager, RpsCaption *caption);

/* Shows it for the game that has ended, moves the focus to its verdict, and has that said. */
void rps_result_present (RpsResult *self);

/* What has the focus while it rests. */
GtkWidget *rps_result_get_verdict (RpsResult *self);
