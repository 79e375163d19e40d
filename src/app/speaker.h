/* Plays the cues' sounds through PulseAudio or PipeWire, unless the setting "mute" is on.
 *
 * It connects when a sound is wanted, and lets go of everything a few seconds after the last. It
 * never waits for the server: a sound that cannot be played in time is dropped without a word. */
#pragma once

#include <gio/gio.h>

#include "model/cues.h"

#define RPS_TYPE_SPEAKER (rps_speaker_get_type ())
G_DECLARE_FINAL_TYPE (RpsSpeaker, rps_speaker, RPS, SPEAKER, GObject)

RpsSpeaker *rps_speaker_new (RpsCues *cues, GSettings *settings);
