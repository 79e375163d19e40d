#include "core/roster.h"

#include <string.h>

RpsRefusal
rps_roster_add (RpsRoster *self, const char *text)
{
  g_autofree char *name = rps_name_clean (text);
  RpsPlayer person = rps_player_person (name, self->len);

  if (g_utf8_strlen (name, -1) > RPS_NAME_MAX_CHARS)
    return RPS_REFUSAL_TOO_LONG;

  if (rps_roster_has (self, &person))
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

void
rps_roster_replace (RpsRoster *self, const RpsPlayer *person, const RpsPlayer *other)
{
  RpsRoster old = *self;

  self->len = 0;
  for (guint i = 0; i < old.len; i++)
    {
      const RpsPlayer *kept = rps_player_equal (&old.people[i], person) ? other : &old.people[i];

      if (!rps_player_is_forgotten (kept))
        rps_roster_add (self, kept->name);
    }
}

gboolean
rps_roster_has (const RpsRoster *self, const RpsPlayer *person)
{
  for (guint i = 0; i < self->len; i++)
    if (rps_player_equal (person, &self->people[i]))
      return TRUE;

  return FALSE;
}

gboolean
rps_roster_equal (const RpsRoster *self, const RpsRoster *other)
{
  for (guint i = 0; i < MIN (self->len, other->len); i++)
    if (!g_str_equal (self->people[i].name, other->people[i].name))
      return FALSE;

  return self->len == other->len;
}
