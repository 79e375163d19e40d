/* Chooses a game for several people, and its rules. Every choice is saved as it is made, and emits
 * "changed". */
#pragma once

#include <gtk/gtk.h>

#include "model/guests/lobby.h"

#define RPS_TYPE_GAME_PICKER (rps_game_picker_get_type ())
G_DECLARE_FINAL_TYPE (RpsGamePicker, rps_game_picker, RPS, GAME_PICKER, GtkBox)

/* Call it once. @settings must outlive it. For guests it offers a match too, and the clock. */
void rps_game_picker_set_up (RpsGamePicker *self, GSettings *settings, gboolean is_for_guests);

/* Shows @rules, and for what they leave out the settings. That saves nothing. */
void rps_game_picker_load (RpsGamePicker *self, RpsGame game, const RpsRequest *rules);

/* Offers what suits so many, and says what they cannot play. */
void rps_game_picker_set_size (RpsGamePicker *self, guint n_people);

/* @rules get no people. */
RpsGame rps_game_picker_get_game (RpsGamePicker *self, RpsRequest *rules);

/* FALSE if something must be put right first, which then has the focus. */
gboolean rps_game_picker_commit (RpsGamePicker *self);
