/* What players throw with: the buttons, the seats of a shared keyboard, or during a pass nothing.
 */
#pragma once

#include <adwaita.h>

#include "model/game.h"

#define RPS_TYPE_CONTROLS (rps_controls_get_type ())
G_DECLARE_FINAL_TYPE (RpsControls, rps_controls, RPS, CONTROLS, AdwBin)

/* While the fists are @shaking, both players are still ready. */
void rps_controls_show (RpsControls *self, RpsGame *game, gboolean shaking);
