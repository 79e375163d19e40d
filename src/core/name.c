#include "core/name.h"

#include <string.h>

#define BLACK_FLAG 0x1F3F4

/* How many marks a letter can bear. One that stacks above or below it counts twice. */
#define MOST_MARKS 5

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
  return c == 0x200C || c == 0x200D || (c >= 0x180B && c <= 0x180F) ||
         (c >= 0xFE00 && c <= 0xFE0F) || (c >= 0xE0100 && c <= 0xE01EF);
}

static gboolean
is_tag (gunichar c)
{
  return c >= 0xE0020 && c <= 0xE007F;
}

/* The rest of Unicode's default ignorable code points, such as the zero-width space, the soft
 * hyphen and the byte order mark. */
static gboolean
is_invisible (gunichar c)
{
  static const gunichar ranges[][2] = {
    { 0xAD, 0xAD },       { 0x34F, 0x34F },     { 0x61C, 0x61C },     { 0x17B4, 0x17B5 },
    { 0x180E, 0x180E },   { 0x200B, 0x200B },   { 0x200E, 0x200F },   { 0x2060, 0x2065 },
    { 0x206A, 0x206F },   { 0xFEFF, 0xFEFF },   { 0xFFF0, 0xFFFB },   { 0x1BCA0, 0x1BCA3 },
    { 0x1D173, 0x1D17A }, { 0xE0000, 0xE00FF }, { 0xE01F0, 0xE0FFF },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ranges) && c >= ranges[i][0]; i++)
    if (c <= ranges[i][1])
      return TRUE;

  return FALSE;
}

/* Drops the marks that would tower over the lines around. @text is changed in place. */
static char *
limit_marks (char *text)
{
  char *end = text;
  guint load = 0;

  for (const char *p = text; *p != '\0';)
    {
      gunichar c = g_utf8_get_char (p);
      GUnicodeType type = g_unichar_type (c);

      p = g_utf8_next_char (p);
      if (type == G_UNICODE_NON_SPACING_MARK || type == G_UNICODE_ENCLOSING_MARK)
        load += g_unichar_combining_class (c) >= 200 ? 2 : 1;
      else if (!is_styling (c))
        load = 0;

      if (load <= MOST_MARKS)
        end += g_unichar_to_utf8 (c, end);
    }

  *end = '\0';
  return text;
}

char *
rps_name_flatten (const char *text)
{
  g_autoptr (GString) flat = g_string_new (NULL);
  gboolean is_in_flag = FALSE;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      /* Tags spell out a flag such as Scotland's. */
      is_in_flag = c == BLACK_FLAG || (is_in_flag && is_tag (c));
      if (is_in_flag || !is_invisible (c))
        g_string_append_unichar (flat, is_control (c) || is_one_of (FILLERS, c) ? ' ' : c);
    }

  return g_str_is_ascii (flat->str)
             ? g_strdup (flat->str)
             : limit_marks (g_utf8_normalize (flat->str, -1, G_NORMALIZE_NFC));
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
