/* Decides which sound belongs to which moment of play, and leaves it to others to play it. A sound
 * is known by its name in data/sounds. Only a round that has been opened is ever looked at, so no
 * sound can depend on a hidden pick.
 *
 * Signals: "play" (the sound's name), and "prepare" when a sound is about to be wanted. */
#pragma once

#include "model/turns.h"

#define RPS_TYPE_CUES (rps_cues_get_type ())
G_DECLARE_FINAL_TYPE (RpsCues, rps_cues, RPS, CUES, GObject)

/* @clock must outlive it. */
RpsCues *rps_cues_new (RpsReveal *reveal, RpsTurns *turns, const RpsClock *clock);

/* The reveal has another game. The old one's sounds are dropped, and the new one's past is silent.
 */
void rps_cues_reset (RpsCues *self);

/* For what the model does not pace, as the side games. These emit the signals. */
void rps_cues_prepare (RpsCues *self);
void rps_cues_play (RpsCues *self, const char *sound);
