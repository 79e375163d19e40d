#include "arena/recording.h"

#include "arena/protocol.h"

#define BYTE_ORDER_MARK "\uFEFF"
#define BLANKS " \t\r"

static gboolean
check_letters (const char *throws, GError **error)
{
  RpsThrow throw;

  for (const char *p = throws; *p != '\0'; p = g_utf8_next_char (p))
    if (!rps_protocol_read_letter (*p, &throw))
      return g_unichar_isprint (g_utf8_get_char (p))
                 ? rps_arena_fail (error, "\"%.*s\" is not R, P or S",
                                   (int) (g_utf8_next_char (p) - p), p)
                 : rps_arena_fail (error, "the character U+%04X is not R, P or S",
                                   g_utf8_get_char (p));

  return TRUE;
}

/* @line must be trimmed. It is split in place, at its first blank. */
static GArray *
parse_game (char *line, GError **error)
{
  gsize n_rounds = strcspn (line, BLANKS);
  const char *faced = line + n_rounds + strspn (line + n_rounds, BLANKS);
  GArray *game;

  line[n_rounds] = '\0';
  if (!check_letters (line, error) || !check_letters (faced, error))
    return NULL;

  if (strlen (faced) != n_rounds)
    {
      rps_arena_fail (
          error,
          "the person's throws number %zu, and those after the space %zu. They must be equal",
          n_rounds, strlen (faced));
      return NULL;
    }

  game = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (RpsRound)), n_rounds);
  for (gsize i = 0; i < n_rounds; i++)
    {
      RpsRound *round = &g_array_index (game, RpsRound, i);

      rps_protocol_read_letter (line[i], &round->throws[RPS_SIDE_FIRST]);
      rps_protocol_read_letter (faced[i], &round->throws[RPS_SIDE_SECOND]);
    }

  return game;
}

GPtrArray *
rps_recording_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree char *valid = g_utf8_make_valid (text, length);
  gsize skip = g_str_has_prefix (valid, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  g_auto (GStrv) lines = g_strsplit (valid + skip, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      GArray *game;

      if (*g_strstrip (lines[i]) == '\0')
        continue;

      game = parse_game (lines[i], error);
      if (game == NULL)
        {
          g_prefix_error (error, "line %u: ", i + 1);
          return NULL;
        }
      g_ptr_array_add (games, game);
    }

  if (games->len == 0)
    {
      rps_arena_fail (error, "there is no game in it");
      return NULL;
    }

  return g_steal_pointer (&games);
}

GPtrArray *
rps_recording_load (const char *path, GError **error)
{
  g_autofree char *text = NULL;
  GPtrArray *games;
  gsize length;

  if (!g_file_get_contents (path, &text, &length, error))
    return NULL;

  games = rps_recording_parse (text, length, error);
  if (games == NULL)
    g_prefix_error (error, "%s: ", path);

  return games;
}

gboolean
rps_recording_is_pair (const GArray *game, const GArray *other)
{
  if (game->len != other->len)
    return FALSE;

  for (guint i = 0; i < game->len; i++)
    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
      if (g_array_index (game, RpsRound, i).throws[side] !=
          g_array_index (other, RpsRound, i).throws[rps_side_other (side)])
        return FALSE;

  return TRUE;
}
