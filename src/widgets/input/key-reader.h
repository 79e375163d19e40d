/* Reads key presses as what a player means by them. It needs no widget and no display. */
#pragma once

#include <gdk/gdk.h>

#include "core/round.h"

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
  RpsSide side; /* whose key it is, at a shared keyboard */
} RpsKey;

/* The caller sets the first three fields. The reader keeps the last, which starts as NULL. */
typedef struct
{
  guint n_throws;
  gboolean is_shared; /* each player has digits of their own, and letters throw nothing */
  gboolean cannot_finish;
  const char *rest_of_name; /* the rest of the last throw's name */
} RpsKeyReader;

RpsKey rps_key_reader_read (RpsKeyReader *self, guint keyval, guint keycode, GdkModifierType state);

/* The lower-case letter or the digit that a key stands for, or 0. Digits go by position, and so do
 * letters on a layout that is not Latin. */
gunichar rps_key_get_symbol (guint keyval, guint keycode);

/* The digit that makes @throw, as its letter does. */
char rps_key_get_digit (RpsThrow throw);

/* The digit on the top row that makes @throw for @side at a shared keyboard. */
char rps_key_get_shared_digit (RpsThrow throw, RpsSide side, guint n_throws);
