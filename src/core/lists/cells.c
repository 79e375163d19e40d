#include "core/lists/cells.h"

#include "core/name.h"

#define LINE_ENDS "\n\r\v\f\xC2\x85\u2028\u2029"
#define BYTE_ORDER_MARK "\uFEFF"

/* A chat's times count as numbers. A word processor's bullets are private characters, or an "o"
 * before a tab. "-Ace-" is a name. */
#define NUMBER                                                                                     \
  "[(（]?\\d+[.):．）](?!\\d)|\\d+\\h[-–]\\h|#\\d+\\h|[a-z]\\)|\\[\\d[\\d:.,/ APMapm]+\\]"
#define BULLET "[•・･·▪◦‣●○■□◆☐☑✓✔\\p{No}\\p{Co}]|o\\t|[-*–—](?!.{0,40}[-*]\\s*$)|\\[[ xX]\\]"
#define MARKS "^(?:\\s*+(?:" NUMBER "|" BULLET "))++"

static gboolean
is_one_of (const char *set, const char *p)
{
  return *p != '\0' && g_utf8_strchr (set, -1, g_utf8_get_char (p)) != NULL;
}

static gboolean
has_line_end (const char *start, const char *end)
{
  while (start < end && !is_one_of (LINE_ENDS, start))
    start = g_utf8_next_char (start);

  return start < end;
}

gboolean
rps_cells_has_lines (const char *text)
{
  return has_line_end (text, text + strlen (text));
}

/* The quote that closes one at @open, or NULL. */
static const char *
find_closing_quote (const char *open)
{
  if (!is_one_of ("\"“„", open))
    return NULL;

  for (const char *p = g_utf8_next_char (open); *p != '\0' && !is_one_of ("„", p);
       p = g_utf8_next_char (p))
    if (p[0] == '"' && p[1] == '"')
      p++;
    else if (*p == '"' || (*open != '"' && is_one_of ("“”", p)))
      return p;

  return NULL;
}

/* Steps over a character, or over what a quote or a bracket there encloses. Quotes span lines only
 * around a whole cell, so that a stray one swallows nobody. */
static const char *
step (const char *cell, const char *p, const char *separators)
{
  gboolean is_in_word = p > cell && g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (p)));
  const char *close = is_in_word ? NULL : find_closing_quote (p);
  const char *after;

  if (*p == '(')
    {
      close = p + 1 + strcspn (p + 1, "()\t\"");
      return *close == ')' && !has_line_end (p, close) ? close + 1 : p + 1;
    }
  if (close == NULL)
    return g_utf8_next_char (p);

  after = g_utf8_next_char (close);
  after += strspn (after, " ");
  if (has_line_end (p, close) &&
      (p != cell + strspn (cell, " ") ||
       !(*after == '\0' || is_one_of (separators, after) || is_one_of (LINE_ENDS, after))))
    return g_utf8_next_char (p);

  return g_utf8_next_char (close);
}

GPtrArray *
rps_cells_split (const char *text, const char *separators)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  const char *p = text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0);
  GPtrArray *line = NULL;

  for (;; p = g_str_has_prefix (p, "\r\n") ? p + 2 : g_utf8_next_char (p))
    {
      const char *cell = p;

      while (*p != '\0' && !is_one_of (separators, p) && !is_one_of (LINE_ENDS, p))
        p = step (cell, p, separators);

      if (line == NULL)
        g_ptr_array_add (lines, line = g_ptr_array_new_with_free_func (g_free));
      g_ptr_array_add (line, g_strndup (cell, p - cell));

      if (*p == '\0')
        return lines;
      if (is_one_of (LINE_ENDS, p))
        line = NULL;
    }
}

char *
rps_cell_unquote (const char *cell)
{
  g_autofree char *clean = rps_name_clean (cell);
  const char *close = find_closing_quote (clean);
  g_autoptr (GString) inside = NULL;

  if (close == NULL || *g_utf8_next_char (close) != '\0')
    return g_steal_pointer (&clean);

  inside = g_string_new_len (g_utf8_next_char (clean), close - g_utf8_next_char (clean));
  g_string_replace (inside, "\"\"", "\"", 0);

  return rps_name_clean (inside->str);
}

const char *
rps_cell_skip_marks (const char *cell)
{
  static GRegex *marks;
  g_autoptr (GMatchInfo) match = NULL;
  int end = 0;

  if (g_once_init_enter (&marks))
    g_once_init_leave (&marks, g_regex_new (MARKS, 0, 0, NULL));
  if (g_regex_match (marks, cell, 0, &match))
    g_match_info_fetch_pos (match, 0, NULL, &end);

  return cell + end;
}

char *
rps_cell_get_name (const char *cell)
{
  g_autofree char *name = rps_name_clean (rps_cell_skip_marks (cell));
  char *at = strrchr (name, '@');
  char *address = at;

  while (address != NULL && address > name && strchr (" <(", *address) == NULL)
    address--;
  if (address > name && at > address + 1 && strchr (at, ' ') == NULL)
    {
      while (address > name + 1 && strchr (" -:", address[-1]) != NULL)
        address--;
      *address = '\0';
    }

  /* Markdown's bold */
  if (strlen (name) > 4 && g_str_has_prefix (name, "**") && g_str_has_suffix (name, "**"))
    g_strdelimit (name, "*", ' ');

  return rps_cell_unquote (name + (name[0] == '@' && name[1] != '\0'));
}

gboolean
rps_cell_is_rule (const char *cell)
{
  while (is_one_of ("-=+: ─┼", cell))
    cell = g_utf8_next_char (cell);

  return *cell == '\0';
}
