#include "core/name.h"

#include <string.h>

/* Zero-width spaces, the byte order mark, the soft hyphen and the marks of direction. */
#define INVISIBLES "\u00AD\u061C\u180E\u200B\u200E\u200F\u2060\u2061\u2062\u2063\u2064\uFEFF"

/* Unicode counts these as letters or symbols, but they look like spaces. */
#define FILLERS "\u115F\u1160\u2800\u3164\uFFA0"

#define APOSTROPHES "‘’ʼ´′"
#define HYPHENS "‐‑‒–"

static gboolean
is_one_of (const char *set, gunichar c)
{
  return c >= 0x80 && g_utf8_strchr (set, -1, c) != NULL;
}

static gboolean
is_control (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);

  /* Direction overrides and isolates would also reorder the sentence around the name. */
  gboolean steers_direction = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
         type == G_UNICODE_PARAGRAPH_SEPARATOR || steers_direction;
}

/* Joiners and variation selectors change how a name looks, but not who it is. */
static gboolean
is_styling (gunichar c)
{
  return c == 0x200C || c == 0x200D || (c >= 0xFE00 && c <= 0xFE0F);
}

char *
rps_name_flatten (const char *text)
{
  g_autoptr (GString) flat = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!is_one_of (INVISIBLES, c))
        g_string_append_unichar (flat, is_control (c) || is_one_of (FILLERS, c) ? ' ' : c);
    }

  return g_utf8_normalize (flat->str, -1, G_NORMALIZE_NFC);
}

char *
rps_name_clean (const char *text)
{
  g_autofree char *flat = rps_name_flatten (text);
  GString *clean = g_string_new (NULL);
  gboolean after_space = FALSE;
  gboolean visible = FALSE;

  for (const char *p = flat; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_isspace (c))
        {
          if (after_space && clean->len > 0)
            g_string_append_c (clean, ' ');
          g_string_append_unichar (clean, c);
          visible |= !g_unichar_iszerowidth (c);
        }
      after_space = g_unichar_isspace (c);
    }

  return g_string_free (visible ? clean : g_string_truncate (clean, 0), FALSE);
}

char *
rps_name_fold (const char *name)
{
  g_autoptr (GString) unstyled = g_string_new (NULL);
  g_autofree char *plain = NULL;
  g_autofree char *folded = NULL;

  if (g_str_is_ascii (name))
    return g_ascii_strdown (name, -1);

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (is_one_of (APOSTROPHES, c))
        g_string_append_c (unstyled, '\'');
      else if (!is_styling (c))
        g_string_append_unichar (unstyled, is_one_of (HYPHENS, c) ? '-' : c);
    }

  /* Normalise both before and after folding: normalising can produce capitals, and folding can undo
   * the normal form. */
  plain = g_utf8_normalize (g_strstrip (unstyled->str), -1, G_NORMALIZE_NFKD);
  folded = g_utf8_casefold (plain, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFKC);
}

gboolean
rps_name_equal (const char *name, const char *other)
{
  g_autofree char *folded = NULL;
  g_autofree char *other_folded = NULL;

  /* A fast path, since a record compares names for every match in the history. */
  if (g_str_equal (name, other))
    return TRUE;

  folded = rps_name_fold (name);
  other_folded = rps_name_fold (other);

  return g_str_equal (folded, other_folded);
}

static char *
fold_accents (const char *name)
{
  g_autofree char *folded = rps_name_fold (name);
  g_autofree char *apart = g_utf8_normalize (folded, -1, G_NORMALIZE_NFD);
  GString *bare = g_string_new (NULL);

  for (const char *p = apart; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_combining_class (g_utf8_get_char (p)) == 0)
      g_string_append_unichar (bare, g_utf8_get_char (p));

  return g_string_free (bare, FALSE);
}

int
rps_name_find (const char *name, const char *part)
{
  g_autofree char *bare_name = fold_accents (name);
  g_autofree char *bare_part = fold_accents (part);
  const char *found = strstr (bare_name, bare_part);

  return found != NULL ? found - bare_name : -1;
}
