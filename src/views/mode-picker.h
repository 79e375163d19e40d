/* The rows for a mode and its length. Every choice is saved as it is made. It emits "entered" for
 * Enter in the length. */
#pragma once

#include <adwaita.h>

#include "model/settings.h"

#define RPS_TYPE_MODE_PICKER (rps_mode_picker_get_type ())
G_DECLARE_FINAL_TYPE (RpsModePicker, rps_mode_picker, RPS, MODE_PICKER, AdwBin)

/* Shows what was chosen last for @company. */
void rps_mode_picker_load (RpsModePicker *self, GSettings *settings, RpsCompany company);

/* Shows this instead, and does not save it. */
void rps_mode_picker_show (RpsModePicker *self, RpsMode mode, guint length);

RpsMode rps_mode_picker_get_mode (RpsModePicker *self);
guint rps_mode_picker_get_length (RpsModePicker *self);

/* As rps_number_row_commit(). */
gboolean rps_mode_picker_commit (RpsModePicker *self);
