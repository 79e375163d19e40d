#include "core/name.h"

static gboolean
is_control (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);
  /* Direction overrides and isolates would also reorder the sentence around the name. */
  gboolean steers_direction = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
         type == G_UNICODE_PARAGRAPH_SEPARATOR || steers_direction;
}

char *
rps_name_flatten (const char *text)
{
  g_autoptr (GString) flat = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (flat, is_control (c) ? ' ' : c);
    }

  return g_utf8_normalize (flat->str, -1, G_NORMALIZE_NFC);
}

char *
rps_name_clean (const char *text)
{
  g_autofree char *flat = rps_name_flatten (text);
  const char *start = NULL;
  const char *end = NULL;
  gboolean visible = FALSE;

  for (const char *p = flat; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isspace (c))
        continue;

      if (start == NULL)
        start = p;
      end = g_utf8_next_char (p);
      visible |= !g_unichar_iszerowidth (c);
    }

  return visible ? g_strndup (start, end - start) : g_strdup ("");
}

char *
rps_name_fold (const char *name)
{
  /* Normalise both before and after folding: normalising can produce capitals, and folding can undo
   * the normal form. */
  g_autofree char *plain = g_utf8_normalize (name, -1, G_NORMALIZE_NFKD);
  g_autofree char *folded = g_utf8_casefold (plain, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFKC);
}

gboolean
rps_name_equal (const char *name, const char *other)
{
  g_autofree char *folded = NULL;
  g_autofree char *other_folded = NULL;

  /* A fast path, since statistics compare names for every match in the history. */
  if (g_str_is_ascii (name) && g_str_is_ascii (other))
    return g_ascii_strcasecmp (name, other) == 0;

  folded = rps_name_fold (name);
  other_folded = rps_name_fold (other);

  return g_str_equal (folded, other_folded);
}
