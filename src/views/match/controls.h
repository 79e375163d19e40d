/* What players throw with: the buttons, a card each for shared keys, or during a pass nothing. */
#pragma once

#include <adwaita.h>

#include "model/game-manager.h"

#define RPS_TYPE_CONTROLS (rps_controls_get_type ())
G_DECLARE_FINAL_TYPE (RpsControls, rps_controls, RPS, CONTROLS, AdwBin)

/* Call it once. @manager must outlive it. */
void rps_controls_watch (RpsControls *self, RpsGameManager *manager);
