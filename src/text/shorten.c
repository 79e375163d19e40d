#include "text/shorten.h"

#include "text/words.h"

#define BRIEF_LENGTH 12
#define TAIL_LENGTH 4

static GStrv
split_graphemes (const char *text)
{
  int n_chars = g_utf8_strlen (text, -1);
  g_autofree PangoLogAttr *attrs = g_new0 (PangoLogAttr, n_chars + 1);
  g_autoptr (GStrvBuilder) graphemes = g_strv_builder_new ();
  const char *start = text;

  pango_get_log_attrs (text, -1, -1, pango_language_get_default (), attrs, n_chars + 1);
  for (int i = 1; i <= n_chars; i++)
    {
      g_autofree char *grapheme = NULL;

      text = g_utf8_next_char (text);
      if (!attrs[i].is_cursor_position)
        continue;
      grapheme = g_strndup (start, text - start);
      g_strv_builder_add (graphemes, grapheme);
      start = text;
    }

  return g_strv_builder_end (graphemes);
}

/* The first grapheme, not a space, that sets @name apart from @other, or else its last. */
static guint
find_difference (GStrv name, const char *other)
{
  guint i = 0;

  for (; name[i + 1] != NULL && g_str_has_prefix (other, name[i]); i++)
    other += strlen (name[i]);

  return name[i + 1] != NULL && g_str_equal (name[i], " ") && *other != ' ' ? i + 1 : i;
}

/* @kept has a bit for each grapheme. Each gap becomes an ellipsis, if that is shorter. */
static guint
join_kept (GStrv name, guint64 kept, GString *text)
{
  guint length = 0;

  kept |= kept << 1 & (kept >> 1 | G_GUINT64_CONSTANT (1) << (g_strv_length (name) - 1));
  g_string_truncate (text, 0);
  for (guint i = 0; name[i] != NULL; i++)
    if ((kept >> i & 1) != 0 || (kept >> (i - 1) & 1) != 0)
      {
        g_string_append (text, (kept >> i & 1) != 0 ? name[i] : "…");
        length++;
      }

  return length;
}

/* Always keeps the graphemes that set the name apart from the others, even if they exceed @most.
 * Any room that is left goes to a few graphemes after those, and then to the name's beginning. */
static char *
shorten (const RpsPlayer *all, guint n_players, guint index, guint most)
{
  g_auto (GStrv) name = split_graphemes (rps_words_player (&all[index]));
  GString *text = g_string_new (NULL);
  guint length = g_strv_length (name);
  guint64 kept = 1;
  guint last = 0;

  for (guint i = 0; i < n_players && length > most; i++)
    {
      guint difference = i != index ? find_difference (name, rps_words_player (&all[i])) : 0;

      kept |= G_GUINT64_CONSTANT (1) << difference;
      last = MAX (last, difference);
    }

  for (guint step = last + 1 < most ? TAIL_LENGTH : 0; step < TAIL_LENGTH + length; step++)
    {
      guint64 next = G_GUINT64_CONSTANT (1)
                     << (step < TAIL_LENGTH ? last + step : step - TAIL_LENGTH);

      if (length <= most || join_kept (name, kept | next, text) <= most)
        kept |= next;
      else if (step >= TAIL_LENGTH)
        break;
    }
  join_kept (name, kept, text);

  return g_string_free (text, FALSE);
}

char *
rps_shorten_mention (const RpsPlayer *all, guint n_players, guint index)
{
  g_autofree char *name = shorten (all, n_players, index, BRIEF_LENGTH);
  RpsPlayer brief = all[index];

  if (brief.opponent == NULL && strlen (name) < sizeof brief.name)
    g_strlcpy (brief.name, name, sizeof brief.name);

  return rps_words_mention (&brief);
}

void
rps_shorten_to_fit (PangoLayout *layout,
                    const RpsPlayer *all,
                    guint n_players,
                    guint index,
                    int width)
{
  pango_layout_set_text (layout, rps_words_player (&all[index]), -1);
  for (int most = pango_layout_get_character_count (layout) - 1; most > 0; most--)
    {
      g_autofree char *name = NULL;
      int needed;

      pango_layout_get_pixel_size (layout, &needed, NULL);
      if (needed <= width)
        return;
      name = shorten (all, n_players, index, most);
      pango_layout_set_text (layout, name, -1);
    }
}

void
rps_shorten_in_place (char *text, glong n_chars)
{
  g_auto (GStrv) graphemes = split_graphemes (text);

  for (guint i = 0; graphemes[i] != NULL && (n_chars -= g_utf8_strlen (graphemes[i], -1)) >= 0; i++)
    text += strlen (graphemes[i]);
  *text = '\0';
}
