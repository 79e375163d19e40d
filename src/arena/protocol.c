#include "arena/protocol.h"

G_DEFINE_QUARK (rps_arena_error, rps_arena_error)

static gboolean
fail_unexpected (const char *line, const char *expected, GError **error)
{
  g_autofree char *shown = g_utf8_make_valid (line, MIN (strlen (line), 40));

  for (char *p = shown; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p))
      *p = '?';
  g_set_error (error, RPS_ARENA_ERROR, 0, "expected %s, but got \"%s\"", expected, shown);

  return FALSE;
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
