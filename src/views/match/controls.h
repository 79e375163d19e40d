/* What players throw with: the buttons, a card each for shared keys, or during a pass nothing. */
#pragma once

#include <adwaita.h>

#include "model/play/match-table.h"

#define RPS_TYPE_CONTROLS (rps_controls_get_type ())
G_DECLARE_FINAL_TYPE (RpsControls, rps_controls, RPS, CONTROLS, AdwBin)

void rps_controls_update (RpsControls *self, RpsMatchTable *match, RpsStep step);
