/* Today's Puzzle on the start view, with how far the person has got. It activates "win.puzzle". */
#pragma once

#include <gtk/gtk.h>

#include "model/clock.h"
#include "store/achievements.h"

#define RPS_TYPE_PUZZLE_BUTTON (rps_puzzle_button_get_type ())
G_DECLARE_FINAL_TYPE (RpsPuzzleButton, rps_puzzle_button, RPS, PUZZLE_BUTTON, GtkButton)

void rps_puzzle_button_set_achievements (RpsPuzzleButton *self,
                                         const RpsAchievements *achievements,
                                         const RpsClock *clock);
