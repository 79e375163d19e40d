#include "core/lists/cells.h"
#include "core/lists/columns.h"
#include "core/lists/heading.h"
#include "core/name.h"

#define NO_COLUMN G_MAXUINT

/* The first rows tell enough. */
#define MOST_ROWS 200

typedef struct
{
  RpsHeading heading;
  double filled; /* a share of the rows. The others are shares of the filled cells. */
  double data;
  double names;
  double full_names;
  double distinct;
} Column;

/* Of the rows from @first on. */
static Column
measure (const RpsSheet *sheet, guint index, guint first)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint end = MIN (sheet->rows->len, MOST_ROWS);
  guint n_looks[RPS_LOOK_FULL_NAME + 1] = { 0 };
  double n_filled;

  for (guint row = first; row < end; row++)
    {
      const char *cell = rps_sheet_get (sheet, row, index);
      g_autofree char *label = NULL;
      const char *rest = index == 0 ? rps_name_list_split_label (cell, &label) : NULL;

      n_looks[rps_look_at (rest != NULL ? rest : cell)]++;
      if (*cell != '\0')
        g_hash_table_add (seen, rps_name_fold (cell));
    }

  n_filled = end - first - n_looks[RPS_LOOK_BLANK];
  if (n_filled == 0)
    return (Column){ 0 };

  return (Column){ first > 0 ? rps_heading_read (rps_sheet_get (sheet, 0, index))
                             : RPS_HEADING_NONE,
                   n_filled / (end - first),
                   n_looks[RPS_LOOK_DATA] / n_filled,
                   (n_looks[RPS_LOOK_NAME] + n_looks[RPS_LOOK_FULL_NAME]) / n_filled,
                   n_looks[RPS_LOOK_FULL_NAME] / n_filled,
                   g_hash_table_size (seen) / n_filled };
}

/* Each column votes: words above numbers are a heading, as is an empty corner above
 * names, and a number above numbers is not. */
static gboolean
has_heading (const RpsSheet *sheet)
{
  int votes = 0;

  for (guint i = 0; i < sheet->n_columns && sheet->rows->len > 1; i++)
    {
      const char *cell = rps_sheet_get (sheet, 0, i);
      RpsHeading heading = rps_heading_read (cell);
      RpsLook look = rps_look_at (cell);
      Column below = measure (sheet, i, 1);
      gboolean is_repeated = FALSE;

      for (guint row = 1; row < MIN (sheet->rows->len, MOST_ROWS) && *cell != '\0'; row++)
        is_repeated |= rps_name_equal (cell, rps_sheet_get (sheet, row, i));

      if (!is_repeated && (heading >= (i == 0 ? RPS_HEADING_PEOPLE : RPS_HEADING_NAME) ||
                           (i == 0 && (g_str_equal (cell, "#") || g_str_equal (cell, "№")))))
        return TRUE;
      if (is_repeated || (look == RPS_LOOK_DATA && strpbrk (cell, "0123456789@") != NULL))
        votes -= 2;
      else if (look == RPS_LOOK_BLANK ? i == 0 && below.filled == 1 && below.names > 0.9
                                      : look > RPS_LOOK_DATA && below.data > 0.9)
        votes += 3;
      else if (heading > RPS_HEADING_MAIL && (below.names > 0.5 || look == RPS_LOOK_TEXT))
        votes += heading == RPS_HEADING_PEOPLE && below.full_names > 0.5 ? 6 : 1;
    }

  return votes > 1;
}

static double
rate (const Column *column)
{
  double lettered = column->names + 0.3 * (1 - column->names - column->data);
  double rating = lettered * (0.3 + 0.7 * column->distinct) * (1 + 0.25 * column->full_names);

  if (column->heading >= RPS_HEADING_PEOPLE && column->data < 1)
    rating += column->heading == RPS_HEADING_PEOPLE ? lettered : 1.2;
  else if (column->heading > RPS_HEADING_MAIL)
    rating *= 0.5;

  return rating * column->filled;
}

static guint
find (const Column *columns, guint n_columns, RpsHeading heading)
{
  for (guint i = 0; i < n_columns; i++)
    if (columns[i].heading == heading && columns[i].data < 0.5)
      return i;

  return NO_COLUMN;
}

/* Whether one column mostly repeats the other, as "Ann Lee" does "Ann". */
static gboolean
includes (const RpsSheet *sheet, guint whole, guint part)
{
  guint end = MIN (sheet->rows->len, MOST_ROWS);
  guint n_rows = 0;

  for (guint row = 1; row < end; row++)
    n_rows +=
        *rps_sheet_get (sheet, row, part) != '\0' &&
        rps_name_find (rps_sheet_get (sheet, row, whole), rps_sheet_get (sheet, row, part)) >= 0;

  return 2 * n_rows >= end;
}

/* "Name" is the surname beside "Vorname", and "Nombre" the first name beside "Apellidos". */
static gboolean
join_by_headings (RpsColumns *choice, const RpsSheet *sheet, const Column *columns)
{
  guint first = find (columns, sheet->n_columns, RPS_HEADING_FIRST_NAME);
  guint last = find (columns, sheet->n_columns, RPS_HEADING_SURNAME);
  guint name = find (columns, sheet->n_columns, RPS_HEADING_NAME);
  gboolean is_japanese;

  if (name != NO_COLUMN && last == NO_COLUMN && first != NO_COLUMN &&
      !includes (sheet, name, first))
    last = name;
  if (name != NO_COLUMN && first == NO_COLUMN && last != NO_COLUMN && !includes (sheet, name, last))
    first = name;
  if (first == NO_COLUMN || last == NO_COLUMN)
    return FALSE;

  is_japanese = g_unichar_iswide (g_utf8_get_char (rps_sheet_get (sheet, 0, last))) ||
                g_unichar_iswide (g_utf8_get_char (rps_sheet_get (sheet, 1, last)));
  choice->len = 2;
  choice->chosen[0] = is_japanese ? last : first;
  choice->chosen[1] = is_japanese ? first : last;

  return TRUE;
}

static gboolean
is_half_a_name (const Column *column)
{
  return column->heading == RPS_HEADING_NONE && column->names > 0.7 && column->filled > 0.7 &&
         column->full_names <= 0.5 && column->distinct > 0.7;
}

RpsColumns
rps_columns_suggest (const RpsSheet *sheet)
{
  RpsColumns choice = { .has_heading = has_heading (sheet), .len = 1 };
  Column columns[RPS_SHEET_MOST_COLUMNS + 1] = { 0 };
  gboolean is_all_names = !choice.has_heading && sheet->n_columns > 1;
  double names = 0;
  gboolean is_pair;
  guint best = 0;

  for (guint i = 0; i < sheet->n_columns; i++)
    {
      columns[i] = measure (sheet, i, choice.has_heading);
      is_all_names &= columns[i].names >= 0.5 && columns[i].distinct > 0.8;
      names += columns[i].names;

      /* Names tend to come early. */
      if (rate (&columns[i]) > 1.15 * rate (&columns[best]))
        best = i;
    }

  choice.chosen[0] = best;
  if (sheet->separator == ':' || join_by_headings (&choice, sheet, columns))
    return choice;

  is_all_names &= names > 0.8 * sheet->n_columns;

  /* As in "García López, María" */
  is_pair = is_all_names && sheet->n_columns == 2 && sheet->separator == ',' &&
            is_half_a_name (&columns[1]) && strchr (rps_sheet_get (sheet, 0, 0), ':') == NULL;

  if (is_all_names && !is_pair && (sheet->n_columns > 2 || sheet->separator == ','))
    choice.every_cell = TRUE;
  else if (is_pair ||
           (best > 0 && is_half_a_name (&columns[best - 1]) && is_half_a_name (&columns[best])))
    choice = (RpsColumns){ choice.has_heading, FALSE, 2, { MAX (best, 1) - 1, MAX (best, 1) } };
  else if (is_half_a_name (&columns[best]) && is_half_a_name (&columns[best + 1]))
    choice.chosen[choice.len++] = best + 1;

  return choice;
}
