/* The opponents' faces and stars, and under them the greeting of the one that is chosen. The choice
 * is saved as it is made. Enter chooses a face, and activates "default.activate". */
#pragma once

#include <adwaita.h>

#include "core/opponents/ladder.h"

#define RPS_TYPE_OPPONENT_PICKER (rps_opponent_picker_get_type ())
G_DECLARE_FINAL_TYPE (RpsOpponentPicker, rps_opponent_picker, RPS, OPPONENT_PICKER, GtkBox)

/* Call it once. @settings must outlive it. */
void rps_opponent_picker_load (RpsOpponentPicker *self, GSettings *settings);

/* Shows one person's stars. */
void rps_opponent_picker_set_ladder (RpsOpponentPicker *self, const RpsLadder *ladder);
