/* Reads key presses as what a player means by them. It needs no widget and no display. */
#pragma once

#include <gdk/gdk.h>

#include "core/throw.h"

typedef enum
{
  RPS_KEY_OTHER, /* not the game's: let GTK have it */
  RPS_KEY_THROW,
  RPS_KEY_FINISH,
  RPS_KEY_ABSORBED, /* it goes on spelling the last throw */
  RPS_KEY_UNKNOWN,  /* a letter or digit that does nothing */
} RpsKeyMeaning;

typedef struct
{
  RpsKeyMeaning meaning;
  RpsThrow throw;
} RpsKey;

/* Start from { 0 }, and set it back to that to stop absorbing. */
typedef struct
{
  const char *unspelt; /* the rest of the last throw's name */
} RpsKeyReader;

RpsKey rps_key_reader_read (RpsKeyReader *self, guint keyval, guint keycode, GdkModifierType state);

/* The digit that makes @throw, as its letter does. */
char rps_key_get_digit (RpsThrow throw);
