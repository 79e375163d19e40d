/* Decides which sound belongs to which moment of play, with one beat and one clash for all tables,
 * and leaves it to others to play it. A sound is known by its name in data/sounds. Only a round
 * that has been opened is ever looked at, so no sound can depend on a hidden pick.
 *
 * Signals: "play" (the sound's name), and "prepare" when a sound is about to be wanted. */

#pragma once

#include "model/play/session.h"

#define RPS_TYPE_SOUNDS (rps_sounds_get_type ())
G_DECLARE_FINAL_TYPE (RpsSounds, rps_sounds, RPS, SOUNDS, GObject)

RpsSounds *rps_sounds_new (RpsSession *session, RpsPacer *pacer);

/* For what the model does not pace, as the side games. These emit the signals. */
void rps_sounds_prepare (RpsSounds *self);
void rps_sounds_play (RpsSounds *self, const char *sound);
