/* How a match ended, and what to do next. Its buttons activate "match.rematch",
 * "match.keep-playing" and "win.new-match", or in a tournament "win.standings". */
#pragma once

#include <adwaita.h>

#include "model/game.h"

#define RPS_TYPE_RESULT (rps_result_get_type ())
G_DECLARE_FINAL_TYPE (RpsResult, rps_result, RPS, RESULT, AdwBin)

/* Tells of @game, which is over, and puts the focus on the verdict. Someone may still be
 * clicking where the throw buttons were, so for a moment the buttons ignore clicks. @standing is
 * the two players' record of matches. */
void rps_result_present (RpsResult *self, RpsGame *game, RpsTally standing);

void rps_result_focus_verdict (RpsResult *self);
