/* A button that shows a mode and its length, and opens a popover to choose them. Every choice is
 * saved as it is made, and emits "changed". */
#pragma once

#include <adwaita.h>

#include "model/request.h"

#define RPS_TYPE_MODE_PICKER (rps_mode_picker_get_type ())
G_DECLARE_FINAL_TYPE (RpsModePicker, rps_mode_picker, RPS, MODE_PICKER, AdwBin)

/* Shows the mode and length of @request, which is filled in, and does not save them. @settings must
 * outlive @self. */
void rps_mode_picker_load (RpsModePicker *self, GSettings *settings, const RpsRequest *request);

/* Puts what is shown into @request. */
void rps_mode_picker_fill_in (RpsModePicker *self, RpsRequest *request);
