/* The module "pulse", which plays samples through PulseAudio or PipeWire. See system/module.h.
 *
 * It connects when a sound is wanted, and lets go of everything a few seconds after the last. It
 * never waits for the server: a sound that cannot be played in time is dropped without a word. */
#pragma once

#include <glib.h>

typedef struct _RpsPulse RpsPulse;

typedef struct
{
  RpsPulse *(*create) (void);
  void (*destroy) (RpsPulse *pulse);

  /* Begins to connect, for a sound that is about to come. */
  void (*prepare) (RpsPulse *pulse);

  /* @samples are as data/sounds/make-sound.c writes them. */
  void (*play) (RpsPulse *pulse, GBytes *samples);
} RpsPulseModule;

extern const RpsPulseModule rps_pulse_module;
