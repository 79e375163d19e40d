/* What takes the place of the throw buttons when a match is over: the verdict, what the match has
 * earned, and the next step. It activates the match view's actions. */
#pragma once

#include <adwaita.h>

#include "text/match/caption.h"

#define RPS_TYPE_RESULT (rps_result_get_type ())
G_DECLARE_FINAL_TYPE (RpsResult, rps_result, RPS, RESULT, GtkBox)

/* Shows it for a match that has ended, moves the focus to its verdict, and has that said. */
void rps_result_present (RpsResult *self, RpsMatchTable *table, const RpsCaption *caption);

/* Until then its buttons take no click, since someone may still be clicking where the throw buttons
 * were. */
void rps_result_set_settled (RpsResult *self, gboolean is_settled);

/* What has the focus while it rests. */
GtkWidget *rps_result_get_verdict (RpsResult *self);
