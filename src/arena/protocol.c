#include "arena/protocol.h"

gboolean
rps_arena_fail (GError **error, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_propagate_error (
      error, g_error_new_valist (g_quark_from_static_string ("rps-arena"), 0, format, values));
  va_end (values);

  return FALSE;
}

static gboolean
fail_unexpected (const char *line, const char *expected, GError **error)
{
  g_autofree char *shown = g_utf8_make_valid (line, MIN (strlen (line), 40));

  for (char *p = shown; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p))
      *p = '?';

  return rps_arena_fail (error, "expected %s, but got \"%s\"", expected, shown);
}

gboolean
rps_protocol_read_letter (char letter, RpsThrow *throw)
{
  return rps_throw_from_letter (g_ascii_toupper (letter), RPS_N_THROWS, throw);
}

gboolean
rps_protocol_read_prompt (const char *line, RpsPrompt *prompt, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (line));

  prompt->is_new = g_ascii_strcasecmp (text, "new") == 0;
  if (prompt->is_new ||
      (strlen (text) == 3 && text[1] == ' ' && rps_protocol_read_letter (text[0], &prompt->own) &&
       rps_protocol_read_letter (text[2], &prompt->other)))
    return TRUE;

  return fail_unexpected (text, "\"new\", or two throws such as \"R P\"", error);
}

gboolean
rps_protocol_read_answer (const char *line, RpsThrow *throw, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (line));

  if (strlen (text) == 1 && rps_protocol_read_letter (text[0], throw))
    return TRUE;

  return fail_unexpected (text, "R, P or S", error);
}
