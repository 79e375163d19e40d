#include "core/roster.h"

#include <string.h>

/* With the commas and semicolons of Chinese, Japanese and Arabic. */
#define SEPARATORS ",;\n\r\u2028\u2029、，；،؛"

RpsRefusal
rps_roster_add (RpsRoster *self, const char *text)
{
  g_autofree char *name = rps_name_clean (text);
  RpsPlayer person = rps_player_person (name, self->len);

  if (g_utf8_strlen (name, -1) > RPS_NAME_MAX_CHARS)
    return RPS_REFUSAL_TOO_LONG;

  for (guint i = 0; i < self->len; i++)
    if (rps_player_equal (&person, &self->people[i]))
      return RPS_REFUSAL_REPEATED;

  if (self->len == RPS_ROSTER_MOST)
    return RPS_REFUSAL_FULL;

  self->people[self->len++] = person;

  return RPS_REFUSAL_NONE;
}

void
rps_roster_remove (RpsRoster *self, guint index)
{
  g_return_if_fail (index < self->len);

  self->len--;
  memmove (self->people + index, self->people + index + 1,
           (self->len - index) * sizeof (RpsPlayer));
}

GStrv
rps_roster_split (const char *list)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const char *start = list; *start != '\0';)
    {
      const char *end = start;
      g_autofree char *text = NULL;
      g_autofree char *name = NULL;

      while (*end != '\0' && g_utf8_strchr (SEPARATORS, -1, g_utf8_get_char (end)) == NULL)
        end = g_utf8_next_char (end);

      text = g_strndup (start, end - start);
      name = rps_name_clean (text);
      if (*name != '\0')
        g_strv_builder_add (names, name);
      start = *end != '\0' ? g_utf8_next_char (end) : end;
    }

  return g_strv_builder_end (names);
}
