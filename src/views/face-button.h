/* A person's face, which opens the choice of looks and colours. The style sheet sizes the "face" in
 * it.
 *
 * A known person's choice is saved at once. Someone new may choose before they type their name, so
 * theirs is held, and goes to the name that they have when the button leaves the screen. */
#pragma once

#include <gtk/gtk.h>

#include "model/history/history.h"

#define RPS_TYPE_FACE_BUTTON (rps_face_button_get_type ())
G_DECLARE_FINAL_TYPE (RpsFaceButton, rps_face_button, RPS, FACE_BUTTON, GtkButton)

/* Call once. @history must outlive it. */
void rps_face_button_set_history (RpsFaceButton *self, RpsHistory *history);

/* @player is a person who has a name. */
void rps_face_button_set_player (RpsFaceButton *self, const RpsPlayer *player);
