/* The frame that both side games play in: the "art", then a "form" with a button that says "go",
 * then an animation that can be skipped, then a verdict with a tally and Play Again. An optional
 * "report" takes the form's place.
 *
 * Signals:
 *   go        the player is ready: answer with rps_side_game_play(), unless the form will not do
 *   progress  (double) how far the animation has come, from 0 to 1
 *   done      it has ended: answer with rps_side_game_conclude()
 *   again     the form is back
 */
#pragma once

#include <adwaita.h>

#include "core/round.h"

#define RPS_TYPE_SIDE_GAME (rps_side_game_get_type ())
G_DECLARE_FINAL_TYPE (RpsSideGame, rps_side_game, RPS, SIDE_GAME, AdwBin)

void rps_side_game_play (RpsSideGame *self, guint milliseconds);

/* The lines under the art. Either may be NULL. */
void rps_side_game_say (RpsSideGame *self, const char *headline, const char *detail);

/* Speaks what was said last and then @report, which may be NULL. There is confetti for @winner
 * unless that is RPS_SIDE_NEITHER. */
void rps_side_game_conclude (RpsSideGame *self,
                             const char *report,
                             const char *tally,
                             RpsSide winner);
