#include "core/player.h"

RpsPlayer
rps_player_person (const char *name, guint index)
{
  g_autofree char *clean = rps_name_clean (name);
  g_autofree char *trimmed = NULL;
  RpsPlayer player = { 0 };

  /* The cut may leave a space at the end. */
  g_utf8_strncpy (player.name, clean, RPS_NAME_MAX_CHARS);
  trimmed = rps_name_clean (player.name);

  if (*trimmed == '\0')
    g_snprintf (player.name, sizeof player.name, "Player %u", index + 1);
  else
    g_strlcpy (player.name, trimmed, sizeof player.name);

  return player;
}

RpsPlayer
rps_player_opponent (const RpsOpponentKind *kind)
{
  return (RpsPlayer){ .opponent = kind };
}

gboolean
rps_player_equal (const RpsPlayer *player, const RpsPlayer *other)
{
  return player->opponent == other->opponent && rps_name_equal (player->name, other->name);
}

gboolean
rps_player_is_forgotten (const RpsPlayer *player)
{
  return player->opponent == NULL && player->name[0] == '\0';
}
