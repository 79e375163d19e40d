/* Spaceship Race. Its tally lasts as long as it does. */
#pragma once

#include "views/side-games/side-game.h"

#define RPS_TYPE_RACE_VIEW (rps_race_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsRaceView, rps_race_view, RPS, RACE_VIEW, RpsSideGame)

/* Fills in the ships' names with the first two of @names. */
void rps_race_view_name_ships (RpsRaceView *self, const RpsRoster *names);
