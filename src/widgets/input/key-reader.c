#include "widgets/input/key-reader.h"

#define FINISH_LETTER 'x'
#define SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

/* A run of neighbouring keys: the first one's code, the same on X11 and Wayland, and what a US
 * keyboard has printed on them. */
typedef struct
{
  guint keycode;
  const char *symbols;
} KeyRow;

static const KeyRow digit_rows[] = {
  { 10, "1234567890" }, { 79, "789" }, { 83, "456" }, { 87, "1230" }, { 0 },
};
static const KeyRow letter_rows[] = {
  { 24, "qwertyuiop" },
  { 38, "asdfghjkl" },
  { 52, "zxcvbnm," },
  { 0 },
};

static char
find_by_position (const KeyRow *rows, guint keycode)
{
  for (const KeyRow *row = rows; row->symbols != NULL; row++)
    {
      if (keycode >= row->keycode && keycode - row->keycode < strlen (row->symbols))
        return row->symbols[keycode - row->keycode];
    }

  return '\0';
}

gunichar
rps_key_get_symbol (guint keyval, guint keycode)
{
  gunichar typed = g_unichar_tolower (gdk_keyval_to_unicode (keyval));
  GUnicodeScript script = g_unichar_get_script (typed);
  char digit = find_by_position (digit_rows, keycode);
  char letter = find_by_position (letter_rows, keycode);

  if (digit != '\0')
    return digit;

  if (letter != '\0' && script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON)
    return letter;

  return g_unichar_isalnum (typed) ? typed : 0;
}

static gboolean
changes_case (guint keyval)
{
  return keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R || keyval == GDK_KEY_Caps_Lock;
}

/* The keypad is the right player's, and counts from 1. */
static gboolean
read_shared (const RpsKeyReader *self, gunichar symbol, guint keycode, RpsKey *key)
{
  gboolean on_keypad = find_by_position (digit_rows + 1, keycode) != '\0';

  for (RpsSide side = on_keypad ? RPS_SIDE_SECOND : RPS_SIDE_FIRST; side < RPS_N_SIDES; side++)
    for (RpsThrow each = 0; each < self->n_throws; each++)
      {
        *key = (RpsKey){ RPS_KEY_THROW, each, side };
        if (symbol == (gunichar) (on_keypad
                                      ? rps_key_get_digit (each)
                                      : rps_key_get_shared_digit (each, side, self->n_throws)))
          return TRUE;
      }

  return FALSE;
}

static gboolean
read_alone (RpsKeyReader *self, gunichar symbol, RpsKey *key)
{
  for (RpsThrow each = 0; each < self->n_throws; each++)
    {
      const char *name = rps_throw_get_id (each);

      *key = (RpsKey){ RPS_KEY_THROW, each };
      if (symbol == (gunichar) rps_key_get_digit (each))
        return TRUE;

      if (symbol == (gunichar) g_ascii_tolower (rps_throw_get_letter (each)))
        {
          /* Spock's K does not begin his name. */
          self->rest_of_name = symbol == (gunichar) *name ? name + 1 : NULL;
          return TRUE;
        }
    }

  return FALSE;
}

RpsKey
rps_key_reader_read (RpsKeyReader *self, guint keyval, guint keycode, GdkModifierType state)
{
  const char *rest_of_name = self->rest_of_name;
  RpsKey key;
  gunichar symbol = (state & SHORTCUT_MODIFIERS) != 0 ? 0 : rps_key_get_symbol (keyval, keycode);

  if (changes_case (keyval))
    return (RpsKey){ RPS_KEY_OTHER };

  self->rest_of_name = NULL;

  if (symbol == 0)
    return (RpsKey){ RPS_KEY_OTHER };

  if (rest_of_name != NULL && symbol == (gunichar) *rest_of_name)
    {
      self->rest_of_name = rest_of_name + 1;
      return (RpsKey){ RPS_KEY_ABSORBED };
    }

  if (self->is_shared ? read_shared (self, symbol, keycode, &key) : read_alone (self, symbol, &key))
    return key;

  return (RpsKey){ symbol == FINISH_LETTER && !self->cannot_finish ? RPS_KEY_FINISH
                                                                   : RPS_KEY_UNKNOWN };
}

char
rps_key_get_digit (RpsThrow throw)
{
  return '1' + rps_throw_get_place (throw);
}

char
rps_key_get_shared_digit (RpsThrow throw, RpsSide side, guint n_throws)
{
  const char *row = digit_rows[0].symbols;

  return row[rps_throw_get_place (throw) + side * (strlen (row) - n_throws)];
}
