/* Cracked Eggs. Its tally lasts as long as it does. */
#pragma once

#include "views/side-games/side-game.h"

#define RPS_TYPE_EGGS_VIEW (rps_eggs_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsEggsView, rps_eggs_view, RPS, EGGS_VIEW, RpsSideGame)
