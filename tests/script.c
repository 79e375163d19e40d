#include "script.h"

#include <glib/gstdio.h>

RpsThrow
throw_from_letter (char letter)
{
  RpsThrow thrown = 0;

  g_assert_true (rps_throw_from_letter (letter, RPS_MAX_THROWS, &thrown));

  return thrown;
}

RpsSetup
setup_for (RpsMode mode, guint length, const char *opponent)
{
  return (RpsSetup){
    .mode = mode,
    .length = length,
    .n_throws = RPS_N_THROWS,
    .players = {
      rps_player_person ("Ann", RPS_SIDE_FIRST),
      opponent != NULL ? rps_player_opponent (rps_opponent_kind_from_id (opponent)) : rps_player_person ("Bob", RPS_SIDE_SECOND),
    },
  };
}

RpsMatch *
play (RpsMode mode, guint length, const char *rounds)
{
  RpsSetup setup = setup_for (mode, length, NULL);
  RpsMatch *match = rps_match_new (&setup);

  play_more (match, rounds);

  return match;
}

void
play_more (RpsMatch *match, const char *rounds)
{
  for (const char *letter = rounds; *letter != '\0'; letter++)
    {
      if (*letter != ' ')
        rps_match_throw (match, throw_from_letter (*letter));
    }
}

void
assert_takes (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

int
duel (RpsOpponent *first, RpsOpponent *second, guint n_rounds)
{
  int lead = 0;

  for (guint i = 0; i < n_rounds; i++)
    {
      RpsThrow own = rps_opponent_choose (first);
      RpsThrow other = rps_opponent_choose (second);

      lead += rps_throw_score (own, other);
      rps_opponent_observe (first, own, other);
      rps_opponent_observe (second, other, own);
    }

  return lead;
}

HistoryPath *
new_history_path (void)
{
  g_autofree char *folder = g_dir_make_tmp ("roshambo-XXXXXX", NULL);

  g_assert_nonnull (folder);

  return g_build_filename (folder, "history.db", NULL);
}

void
history_path_free (HistoryPath *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *file = g_build_filename (folder, name, NULL);

      g_remove (file);
    }

  g_rmdir (folder);
  g_free (path);
}
