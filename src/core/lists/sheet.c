#include "core/lists/sheet.h"

#include "core/lists/cells.h"
#include "core/lists/heading.h"
#include "core/lists/name-list.h"
#include "core/name.h"

/* The earlier, the less likely it is to be part of a cell. */
static const char *const separators[] = { "\t", RPS_BARS, RPS_SEMICOLONS, RPS_COMMAS };

typedef struct
{
  GPtrArray *cells;
  gboolean follows_gap;
  guint n_filled;
  guint n_names;
  guint n_data;
  guint table; /* counted from 1, or 0 for none */
} Line;

static const char *
get_cell (GPtrArray *cells, guint column)
{
  return column < cells->len ? cells->pdata[column] : "";
}

static char *
quote (GPtrArray *cells)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < cells->len; i++)
    if (*get_cell (cells, i) != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", get_cell (cells, i));

  return g_string_free (text, FALSE);
}

/* 0 if @lines are no table. A bullet before a tab is no cell, and a comma before a space may well
 * be part of one. */
static guint
rate_separator (GPtrArray *lines, char separator)
{
  guint n_rows = 0, n_wide = 0, rating = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      GPtrArray *cells = lines->pdata[i];
      guint n_filled = 0;

      for (guint j = 0; j < cells->len && cells->len > 1 && n_filled < 2; j++)
        {
          g_autofree char *cell = g_strconcat (cells->pdata[j], "\t", NULL);
          g_autofree char *text = rps_cell_unquote (rps_cell_skip_marks (cell));

          n_filled += !rps_cell_is_rule (text);
        }
      n_rows += n_filled > 0;
      n_wide += n_filled > 1;
      if (n_filled > 0)
        rating += separator == '\t' ? 4 : separator == ',' && *get_cell (cells, 1) == ' ' ? 1 : 2;
    }

  return n_rows > 1 && n_wide > 0 ? rating : 0;
}

/* Lines such as "Ann: pizza", in two cells each. NULL unless most are. */
static GPtrArray *
split_at_colons (const char *text, gboolean *is_mail)
{
  g_autoptr (GPtrArray) lines = rps_cells_split (text, "");
  guint n_labels = 0, n_others = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      GPtrArray *cells = lines->pdata[i];
      g_autofree char *label = NULL;
      const char *rest = rps_name_list_split_label (rps_cell_skip_marks (cells->pdata[0]), &label);
      RpsHeading heading = rest != NULL ? rps_heading_read (label) : RPS_HEADING_NONE;

      *is_mail |= heading == RPS_HEADING_MAIL && strchr (rest, '@') != NULL;
      if (rest != NULL && *rest != '\0' && heading == RPS_HEADING_NONE)
        {
          g_ptr_array_add (cells, g_steal_pointer (&label));
          g_ptr_array_add (cells, g_strdup (rest));
          g_ptr_array_remove_index (cells, 0);
          n_labels++;
        }
      else
        n_others += !rps_cell_is_rule (cells->pdata[0]);
    }

  return n_labels > MAX (n_others, 1) ? g_steal_pointer (&lines) : NULL;
}

/* NULL if no separator makes a table of @text. */
static GPtrArray *
split (const char *text, char *separator)
{
  gboolean is_mail = FALSE;
  g_autoptr (GPtrArray) best = split_at_colons (text, &is_mail);
  const char *hint = text + strspn (text, "\uFEFF\"");
  gboolean has_hint = g_ascii_strncasecmp (hint, "sep=", 4) == 0;
  guint best_rating = 0;

  *separator = ':';
  for (guint i = 0; i < G_N_ELEMENTS (separators); i++)
    if (!has_hint || hint[4] == *separators[i])
      {
        g_autoptr (GPtrArray) lines = rps_cells_split (text, separators[i]);
        guint rating;

        if (has_hint)
          g_ptr_array_remove_index (lines, 0);
        rating = rate_separator (lines, *separators[i]);
        if (rating > best_rating)
          {
            g_clear_pointer (&best, g_ptr_array_unref);
            best = g_steal_pointer (&lines);
            best_rating = rating;
            *separator = *separators[i];
          }
      }

  return is_mail ? NULL : g_steal_pointer (&best);
}

/* Unquotes the cells of @all, and returns those lines that are not empty. */
static GArray *
survey (GPtrArray *all)
{
  GArray *lines = g_array_new (TRUE, TRUE, sizeof (Line));
  gboolean follows_gap = FALSE;

  for (guint i = 0; i < all->len; i++)
    {
      Line line = { .cells = all->pdata[i], .follows_gap = follows_gap };

      for (guint j = 0; j < line.cells->len; j++)
        {
          g_autofree char *written = line.cells->pdata[j];
          char *cell = line.cells->pdata[j] = rps_cell_unquote (written);
          RpsLook look;

          if (rps_cell_is_rule (cell))
            *cell = '\0';
          look = rps_look_at (cell);
          line.n_filled += look != RPS_LOOK_BLANK;
          line.n_names += look >= RPS_LOOK_NAME;
          line.n_data += look == RPS_LOOK_DATA;
        }

      follows_gap = line.n_filled == 0;
      if (!follows_gap)
        g_array_append_val (lines, line);
    }

  return lines;
}

/* Whether its words say so. A word that the next line repeats is a value, such as a role. */
static gboolean
heads_people (const Line *line)
{
  const Line *next = line + 1;
  gboolean has_people = FALSE;

  for (guint i = 0; line->n_filled > 1 && next->cells != NULL && i < line->cells->len; i++)
    if (!rps_name_equal (get_cell (line->cells, i), get_cell (next->cells, i)))
      {
        RpsHeading heading = rps_heading_read (get_cell (line->cells, i));

        if (heading >= RPS_HEADING_NAME)
          return TRUE;
        has_people |= heading == RPS_HEADING_PEOPLE && (i == 0 || line->n_names == 0);
      }

  return has_people && line->n_data == 0;
}

static gboolean
stands_alone (const Line *line)
{
  return line->follows_gap && line->n_filled == 1;
}

/* @first is the first line of the table so far. One that is printed again, on the next page or for
 * the next class, begins no other. */
static gboolean
begins_table (const Line *line, const Line *first, gboolean *is_again)
{
  g_autofree char *text = quote (line->cells);
  g_autofree char *first_text = line->n_filled == first->n_filled ? quote (first->cells) : NULL;
  gboolean is_apart = line->follows_gap || (line - 1)->table == 0 || stands_alone (line - 1);

  *is_again = first_text != NULL && rps_name_equal (text, first_text) && heads_people (line);

  /* Within a table, "Child" and "Guest" are surnames. */
  if (heads_people (line))
    return !*is_again && (is_apart || (first_text == NULL && !heads_people (first)));

  return is_apart && line->n_filled > 1 && line->n_data == 0 && (line + 1)->n_data > 0 &&
         first_text == NULL;
}

/* A cell by itself is a title, unless it could be a row of which the rest is missing. */
static gboolean
is_title (const Line *line, gboolean is_in_table, char separator)
{
  const Line *next = line + 1;

  if (line->n_filled > 1 || (is_in_table && !line->follows_gap && line->cells->len > 1 &&
                             strchr (get_cell (line->cells, 0), ':') == NULL))
    return FALSE;
  if (line->n_names == 0 || (next->cells != NULL && heads_people (next)))
    return !is_in_table || line->n_names == 0 || line->follows_gap;

  return !is_in_table && (next->follows_gap || (line->cells->len == 1 && separator != ','));
}

/* Numbers the tables, and returns the one with most different names in a column. One that is headed
 * by a word for people counts far more. */
static guint
find_people (GArray *lines, char separator)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint ratings[RPS_SHEET_MOST_COLUMNS], weights[RPS_SHEET_MOST_COLUMNS];
  guint n_tables = 0, best = 1, best_rating = 0;
  const Line *first = NULL;

  for (Line *line = (Line *) lines->data; line->cells != NULL; line++)
    {
      gboolean is_again = FALSE;

      if (is_title (line, first != NULL, separator))
        continue;
      if (first == NULL || begins_table (line, first, &is_again))
        {
          if (first != NULL && stands_alone (line - 1))
            (line - 1)->table = 0;
          first = line;
          n_tables++;
          for (guint i = 0; i < RPS_SHEET_MOST_COLUMNS; i++)
            {
              ratings[i] = 0;
              weights[i] =
                  rps_heading_read (get_cell (line->cells, i)) >= RPS_HEADING_PEOPLE ? 10 : 1;
            }
        }

      line->table = is_again ? 0 : n_tables;
      for (guint i = 0; !is_again && i < MIN (line->cells->len, RPS_SHEET_MOST_COLUMNS); i++)
        {
          g_autofree char *key = rps_name_fold (get_cell (line->cells, i));

          if (rps_look_at (get_cell (line->cells, i)) >= RPS_LOOK_NAME &&
              g_hash_table_add (seen, g_strdup_printf ("%u %u %s", n_tables, i, key)))
            ratings[i] += weights[i];
          if (ratings[i] > best_rating)
            best = n_tables;
          best_rating = MAX (best_rating, ratings[i]);
        }
    }

  return best;
}

/* Markdown's outer bars make such columns too. */
static void
drop_empty_columns (RpsSheet *self)
{
  for (int column = RPS_SHEET_MOST_COLUMNS - 1; column >= 0; column--)
    {
      gboolean is_used = FALSE;

      for (guint row = 0; row < self->rows->len; row++)
        is_used |= *rps_sheet_get (self, row, column) != '\0';
      for (guint row = 0; !is_used && row < self->rows->len; row++)
        if ((guint) column < ((GPtrArray *) self->rows->pdata[row])->len)
          g_ptr_array_remove_index (self->rows->pdata[row], column);
      self->n_columns += is_used;
    }
}

/* Whether the first row heads people, and repeats itself after @width columns. */
static gboolean
has_blocks_of (const RpsSheet *self, guint width)
{
  gboolean has_people = FALSE;

  for (guint i = width; i < self->n_columns; i++)
    {
      const char *cell = rps_sheet_get (self, 0, i);

      if (!rps_name_equal (cell, rps_sheet_get (self, 0, i % width)))
        return FALSE;
      has_people |= rps_heading_read (cell) >= RPS_HEADING_PEOPLE;
    }

  return has_people && self->n_columns % width == 0;
}

/* A register may be printed in blocks, side by side. This puts them one below the other. */
static void
stack_blocks (RpsSheet *self)
{
  g_autoptr (GPtrArray) rows = NULL;
  guint width = 1;

  while (width < self->n_columns && !has_blocks_of (self, width))
    width++;
  if (width >= self->n_columns)
    return;

  rows = g_steal_pointer (&self->rows);
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  for (guint left = 0; left < self->n_columns; left += width)
    for (guint row = left > 0; row < rows->len; row++)
      {
        g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
        gboolean is_filled = FALSE;

        for (guint i = left; i < left + width; i++)
          {
            g_ptr_array_add (cells, g_strdup (get_cell (rows->pdata[row], i)));
            is_filled |= *get_cell (cells, i - left) != '\0';
          }
        if (is_filled)
          g_ptr_array_add (self->rows, g_steal_pointer (&cells));
      }
  self->n_columns = width;
}

RpsSheet *
rps_sheet_parse (const char *text)
{
  /* On one line, "Lee, Ann; Ray, Bob" has rows too. */
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  gboolean is_one_line = !rps_cells_has_lines (trimmed) && strchr (text, '@') == NULL;
  g_autofree char *rows =
      g_strdelimit (g_strdup (is_one_line ? trimmed : text), is_one_line ? ";\t" : "", '\n');
  g_autoptr (RpsSheet) self = g_new0 (RpsSheet, 1);
  g_autoptr (GPtrArray) all = split (rows, &self->separator);
  g_autoptr (GArray) lines = NULL;
  guint table;

  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  self->outside = g_ptr_array_new_with_free_func (g_free);
  if (all == NULL)
    return NULL;

  lines = survey (all);
  table = find_people (lines, self->separator);
  for (const Line *line = (Line *) lines->data; line->cells != NULL; line++)
    if (line->table == table)
      g_ptr_array_add (self->rows, g_ptr_array_ref (line->cells));
    else
      g_ptr_array_add (self->outside, quote (line->cells));
  drop_empty_columns (self);
  stack_blocks (self);

  return self->n_columns > 0 ? g_steal_pointer (&self) : NULL;
}

void
rps_sheet_free (RpsSheet *self)
{
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->outside);
  g_free (self);
}

const char *
rps_sheet_get (const RpsSheet *self, guint row, guint column)
{
  return get_cell (self->rows->pdata[row], column);
}

char *
rps_sheet_quote (const RpsSheet *self, guint row)
{
  return quote (self->rows->pdata[row]);
}
