/* Plays the model's sounds with app/pulse.h, unless the setting "mute" is on. */
#pragma once

#include <gio/gio.h>

#include "model/play/sounds.h"

#define RPS_TYPE_SPEAKER (rps_speaker_get_type ())
G_DECLARE_FINAL_TYPE (RpsSpeaker, rps_speaker, RPS, SPEAKER, GObject)

RpsSpeaker *rps_speaker_new (RpsSounds *sounds, GSettings *settings);
