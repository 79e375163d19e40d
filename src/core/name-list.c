#include "core/name-list.h"

#include "core/name.h"

/* A pattern that begins with this matches nothing between quotes. */
#define OUTSIDE_QUOTES "(?<![^\\s,;])[\"“„][^\"“”\\v]*[\"“”](*SKIP)(*FAIL)|"

/* The punctuation is also that of Chinese, Japanese and Arabic. */
#define LINE_END OUTSIDE_QUOTES "[\\v;；؛•]|(?<=\\S)\\h(?=\\d+[.)]\\h+\\S)"
#define OUTSIDE_BRACKETS "\\([^()]*\\)(*SKIP)(*FAIL)|"
#define JOINER "(?:(?<=,)|\\h)(?:[&+/]|%s)(?=\\h|$)"
#define CELL_END OUTSIDE_QUOTES OUTSIDE_BRACKETS "[\\t,、，،]|\\h(?=@\\w)|" JOINER

/* A chat's times count as numbers. A word processor's bullets are private characters, or an "o"
 * before a tab. */
#define NUMBER "\\(?\\d+[.):](?!\\d)|\\d+\\h[-–]\\h|#\\d+\\h|[a-z]\\)|\\[\\d[\\d:.,/ APM]+\\]"
#define BULLET "[·▪◦‣●○☐☑✓✔\\p{Co}]|o\\t|[-*–—]%s|\\[[ x]\\]"
#define MARKER "^(?:\\s*(?:" NUMBER "|" BULLET "))+"

/* A line that ends in a colon, or what comes before one if several names follow. */
#define HEADING                                                                                    \
  "^[^\"“„]*[:：][*_\\s]*$|^[^\\t,\"“„:]+(?::\\h|：)(?=.*(?:[\\t,、，،<]|\\h(?:&|%s)\\h))"

/* A row with more below it. The groups are its separator, and the cells before the heading. */
#define SEPARATOR "(?=[^\\t,;\\v]*+([\\t,;]))"
#define HEAD_CELL "[ \"\uFEFF]*(?:%s)[ \"]*"
#define TABLE_HEAD "(?<!\\V)" SEPARATOR "((?:\\V*?\\1)?)" HEAD_CELL "(?:\\1\\V*)?(?=\\v+\\V)"
#define LABEL "^([^\\t,\"“„:]+):(?:\\h|$)"
#define ADDRESS "^\\h*@(?=\\w)|(?<=\\S)\\h*[<(][^<>()\\s]+@[^<>()\\s]+[>)]$"
#define BARE_ADDRESS "^\\S+@\\S+\\.\\S+$"
#define QUOTES "^[\"“„]([^\"“”]*)[\"“”]$"

typedef struct
{
  GRegex *cell_end;
  GRegex *address;
  GRegex *quotes;
  gboolean has_several_lines;
} Reader;

/* @format has a %s for @words, which are taken as they are but for their "|". */
static GRegex *
compile (const char *format, const char *words)
{
  g_autofree char *escaped = g_regex_escape_string (words, -1);
  g_autoptr (GString) choices = g_string_new (escaped);
  g_autoptr (GString) pattern = g_string_new (format);

  g_string_replace (choices, "\\|", "|", 0);
  g_string_replace (pattern, "%s", choices->str, 0);

  return g_regex_new (pattern->str, G_REGEX_CASELESS, 0, NULL);
}

/* Frees @text. */
static char *
replace (char *text, const GRegex *regex, const char *replacement)
{
  g_autofree char *old = text;

  return g_regex_replace (regex, old, -1, 0, replacement, 0, NULL);
}

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, 0, 0);
}

/* A spreadsheet's row may have numbers beside the name, and an address after it. */
static GPtrArray *
read_cells (const Reader *reader, const char *line)
{
  g_auto (GStrv) cells = g_regex_split (reader->cell_end, line, 0);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  gboolean is_row = reader->has_several_lines && matches ("\\pL", line);

  for (guint i = 0; cells[i] != NULL; i++)
    {
      g_autofree char *bare =
          replace (replace (rps_name_clean (cells[i]), reader->address, ""), reader->quotes, "\\1");
      g_autofree char *name = rps_name_clean (bare);
      gboolean is_number = is_row && matches ("^[-+]?\\d[\\d.:/ -]*$", name);
      gboolean is_address = reader->has_several_lines && names->len > 0 &&
                            matches (BARE_ADDRESS, name) &&
                            !matches (BARE_ADDRESS, names->pdata[0]);

      /* The full stop of "Ann, Bob and Cy.", but not that of "Cy Jr." */
      if (i > 0 && cells[i + 1] == NULL && matches ("^\\pL\\pL+\\.$", name))
        name[strlen (name) - 1] = '\0';

      if (*name != '\0' && !is_number && !is_address)
        g_ptr_array_add (names, g_steal_pointer (&name));
    }

  return names;
}

/* Puts two cells together again, with what stood between them. */
static char *
join_cells (const Reader *reader, const char *line, GPtrArray *cells)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *between = NULL;
  g_autofree char *whole = NULL;

  g_regex_match (reader->cell_end, line, 0, &match);
  between = g_match_info_fetch (match, 0);
  whole = g_strconcat (cells->pdata[0], between, " ", cells->pdata[1], NULL);

  return rps_name_clean (whole);
}

/* Of a table in which one column has a heading such as "Name", that column. Otherwise @text. */
static char *
take_column (const char *text, RpsListWords words)
{
  g_autoptr (GRegex) head = compile (TABLE_HEAD, words.headings);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GRegex) cell_end = NULL;
  g_autofree char *separator = NULL;
  g_autofree char *before = NULL;
  g_auto (GStrv) rows = NULL;
  guint column = 0;
  int end;

  if (!g_regex_match (head, text, 0, &match))
    return g_strdup (text);

  separator = g_match_info_fetch (match, 1);
  before = g_match_info_fetch (match, 2);
  for (const char *each = before; *each != '\0'; each++)
    column += *each == *separator;

  g_match_info_fetch_pos (match, 0, NULL, &end);
  rows = g_regex_split_simple ("\\v", text + end, 0, 0);
  cell_end = compile (OUTSIDE_QUOTES "%s", separator);
  for (guint i = 0; rows[i] != NULL; i++)
    {
      g_auto (GStrv) cells = g_regex_split (cell_end, rows[i], 0);

      g_free (rows[i]);
      rows[i] = g_strdup (column < g_strv_length (cells) ? cells[column] : "");
    }

  return g_strjoinv ("\n", rows);
}

/* Those that are not blank. */
static GPtrArray *
split_lines (const char *text)
{
  g_auto (GStrv) all = g_regex_split_simple (LINE_END, text, 0, 0);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; all[i] != NULL; i++)
    if (matches ("[^\\s\\pC,]", all[i]))
      g_ptr_array_add (lines, g_strdup (all[i] + (g_str_has_prefix (all[i], "\uFEFF") ? 3 : 0)));

  return lines;
}

/* Takes away what comes before the names, and what only heads them. */
static void
strip_lines (GPtrArray *lines, RpsListWords words)
{
  /* By itself, "-Ace-" is a name. */
  g_autoptr (GRegex) marker = compile (MARKER, lines->len > 1 ? "" : " ");
  g_autoptr (GRegex) title = compile ("^\\W*(?:%s)\\W*$|\\S\\h.*\\?\\s*$", words.headings);
  g_autoptr (GRegex) opening = compile ("^\\W*(?:to|b?cc|%s)\\h*[:：][*_]*", words.headings);
  g_autoptr (GRegex) conjunction = compile ("^\\h*(?:&|%s)\\h", words.ands);

  if (lines->len > 1 && g_regex_match (title, lines->pdata[0], 0, NULL))
    g_ptr_array_remove_index (lines, 0);

  for (guint i = 0; i < lines->len; i++)
    {
      /* A bare number is a marker only where it counts the lines: "50 Cent" is a name. */
      g_autofree char *count = g_strdup_printf ("%u ", i + 1);
      char *line = replace (replace (lines->pdata[i], marker, ""), opening, "");

      if (lines->len > 1 && g_str_has_prefix (line, count))
        memset (line, ' ', strlen (count));
      lines->pdata[i] = i > 0 ? replace (line, conjunction, "") : line;
    }
}

/* If every line begins with a label, as in "Ann: pizza" or "Reds: Ann, Bob", takes those away and
 * returns them. */
static GStrv
take_labels (GPtrArray *lines)
{
  g_autoptr (GRegex) label = compile (LABEL, "");
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

  for (guint i = 0; i < lines->len; i++)
    {
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *text = NULL;
      g_autofree char *name = NULL;

      if (!g_regex_match (label, lines->pdata[i], 0, &match))
        return NULL;

      text = g_match_info_fetch (match, 1);
      name = rps_name_clean (text);
      if (*name == '\0')
        return NULL;
      g_strv_builder_add (labels, name);
    }

  for (guint i = 0; i < lines->len; i++)
    lines->pdata[i] = replace (lines->pdata[i], label, "");

  return g_strv_builder_end (labels);
}

static RpsNameList
read_lines (GPtrArray *lines, RpsListWords words, gboolean has_several_lines)
{
  g_autoptr (GRegex) heading = compile (HEADING, words.ands);
  g_autoptr (GRegex) cell_end = compile (CELL_END, words.ands);
  g_autoptr (GRegex) address = compile (ADDRESS, "");
  g_autoptr (GRegex) quotes = compile (QUOTES, "");
  const Reader reader = { cell_end, address, quotes, has_several_lines };
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) by_line = g_strv_builder_new ();
  guint most_cells = 0;
  guint n_lines = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      g_autofree char *line = replace (g_strdup (lines->pdata[i]), heading, "");
      g_autoptr (GPtrArray) cells = read_cells (&reader, line);
      g_autofree char *whole = cells->len == 2 ? join_cells (&reader, line, cells) : NULL;

      for (guint cell = 0; cell < cells->len; cell++)
        g_strv_builder_add (names, cells->pdata[cell]);
      if (cells->len > 0)
        g_strv_builder_add (by_line, whole != NULL ? whole : cells->pdata[0]);
      most_cells = MAX (most_cells, cells->len);
      n_lines += cells->len > 0;
    }

  return (RpsNameList){ g_strv_builder_end (names),
                        n_lines > 1 && most_cells == 2 ? g_strv_builder_end (by_line) : NULL };
}

RpsNameList
rps_name_list_read (const char *text, RpsListWords words)
{
  g_autofree char *column = take_column (text, words);
  g_autoptr (GPtrArray) lines = split_lines (column);
  gboolean has_several_lines = lines->len > 1;
  RpsNameList list;
  GStrv labels;

  strip_lines (lines, words);
  labels = lines->len > 1 ? take_labels (lines) : NULL;
  list = read_lines (lines, words, has_several_lines);

  /* With nothing after them, the labels are the only reading. */
  if (labels != NULL)
    {
      GStrv *reading = list.names[0] != NULL ? &list.by_line : &list.names;

      g_strfreev (*reading);
      *reading = labels;
    }

  return list;
}

void
rps_name_list_clear (RpsNameList *self)
{
  g_clear_pointer (&self->names, g_strfreev);
  g_clear_pointer (&self->by_line, g_strfreev);
}

void
rps_name_list_append (GString *text, const char *name, RpsListWords words)
{
  g_auto (RpsNameList) list = rps_name_list_read (name, words);
  const char *quote = g_strcmp0 (list.names[0], name) == 0 ? "" : "\"";

  g_string_append_printf (text, "%s%s%s%s", text->len > 0 ? ", " : "", quote, name, quote);
}
