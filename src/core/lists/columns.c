#include "core/lists/columns.h"

#include "core/lists/cells.h"
#include "core/lists/heading.h"
#include "core/name.h"
#include "core/roster.h"

/* The rows of different people who have one name. */
typedef struct
{
  guint len;
  guint rows[RPS_ROSTER_MOST];
  guint places[RPS_ROSTER_MOST]; /* in the list of names */
  gboolean is_repeated;
} Namesakes;

void
rps_columns_toggle (RpsColumns *self, guint column)
{
  if (self->every_cell)
    self->len = 0;
  self->every_cell = FALSE;

  if (self->len > 0 && self->chosen[0] == column)
    self->chosen[0] = self->chosen[--self->len];
  else if (self->len == 2 && self->chosen[1] == column)
    self->len = 1;
  else
    {
      self->len %= 2;
      self->chosen[self->len++] = column;
    }
}

static gboolean
has_time (const char *cell)
{
  const char *colon = strchr (cell, ':');

  return colon != NULL && colon > cell && g_ascii_isdigit (colon[-1]) && g_ascii_isdigit (colon[1]);
}

/* A meeting's report has a row for each time that someone joined, and much differs between them.
 * So has a chat, for each time that they wrote. In a class list, two rows that are alike are two
 * pupils, unless they share an address, a long number or a date. */
static gboolean
is_same_person (const RpsSheet *sheet, const RpsHeading *headings, guint row, guint other)
{
  gboolean differs = FALSE, tells = FALSE, is_another_time = sheet->separator == ':';
  gboolean is_linked = FALSE;

  for (guint i = 0; i < sheet->n_columns; i++)
    {
      const char *a = rps_sheet_get (sheet, row, i);
      const char *b = rps_sheet_get (sheet, other, i);

      is_linked |=
          headings[i] == RPS_HEADING_EVENT || g_regex_match_simple ("@|\\d{4}|\\d:\\d", a, 0, 0);
      if (*a == '\0' || *b == '\0' || rps_name_equal (a, b))
        continue;

      is_another_time |= has_time (a);
      differs |= headings[i] != RPS_HEADING_EVENT;
      tells |= headings[i] == RPS_HEADING_TELLING || strchr (a, '@') != NULL;
    }

  return !tells && (is_another_time || (is_linked && !differs));
}

/* How well @column tells them apart: a class best, then other words, then numbers. 0 for not. */
static guint
rate_column (const RpsSheet *sheet,
             RpsHeading heading,
             guint column,
             const Namesakes *people,
             glong room)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *first = rps_sheet_get (sheet, people->rows[0], column);

  for (guint i = 0; i < people->len; i++)
    {
      const char *cell = rps_sheet_get (sheet, people->rows[i], column);
      g_autofree char *mark = g_strndup (cell, strcspn (cell, "@"));

      if (*mark == '\0' || has_time (cell) || g_utf8_strlen (mark, -1) > room ||
          !g_hash_table_add (seen, rps_name_fold (mark)))
        return 0;
    }

  return 1 + 2 * (heading == RPS_HEADING_TELLING) +
         (strchr (first, '@') == NULL && first[strspn (first, "0123456789")] != '\0');
}

/* "Ann Lee (7B)", or if no cell will do, "Ann Lee (2)". */
static void
tell_apart (RpsNameList *list,
            const RpsSheet *sheet,
            const RpsHeading *headings,
            const Namesakes *people)
{
  glong room = RPS_NAME_MAX_CHARS - g_utf8_strlen (list->names->pdata[people->places[0]], -1) - 3;
  guint best = 0, best_rating = 0;

  for (guint i = 0; i < sheet->n_columns; i++)
    {
      guint rating = rate_column (sheet, headings[i], i, people, room);

      if (rating > best_rating)
        best = i;
      best_rating = MAX (best_rating, rating);
    }

  for (guint i = 0; i < people->len; i++)
    {
      const char *cell = rps_sheet_get (sheet, people->rows[i], best);
      g_autofree char *name = list->names->pdata[people->places[i]];
      char *apart = best_rating > 0
                        ? g_strdup_printf ("%s (%.*s)", name, (int) strcspn (cell, "@"), cell)
                        : g_strdup_printf ("%s (%u)", name, i + 1);

      list->names->pdata[people->places[i]] = apart;
      g_ptr_array_add (list->notes[RPS_NOTE_NAMESAKE], g_strdup (apart));
    }
}

static char *
get_name (const RpsColumns *self, const RpsSheet *sheet, guint row)
{
  g_autoptr (GString) whole = g_string_new (NULL);

  for (guint i = 0; i < self->len; i++)
    {
      g_autofree char *part = rps_cell_get_name (rps_sheet_get (sheet, row, self->chosen[i]));

      g_string_append_printf (whole, "%s ", part);
    }

  return rps_name_clean (whole->str);
}

static void
read_people (const RpsColumns *self, const RpsSheet *sheet, RpsNameList *list)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_free);
  RpsHeading headings[RPS_SHEET_MOST_COLUMNS] = { RPS_HEADING_NONE };

  for (guint i = 0; self->has_heading && i < sheet->n_columns; i++)
    headings[i] = rps_heading_read (rps_sheet_get (sheet, 0, i));

  for (guint row = self->has_heading; row < sheet->rows->len; row++)
    {
      g_autofree char *name = get_name (self, sheet, row);
      g_autofree char *key = rps_name_fold (name);
      Namesakes *people = g_hash_table_lookup (by_name, key);
      gboolean is_known = FALSE;

      if (*name == '\0')
        {
          g_ptr_array_add (list->notes[RPS_NOTE_NAMELESS], rps_sheet_quote (sheet, row));
          continue;
        }
      if (people == NULL)
        {
          g_ptr_array_add (all, people = g_new0 (Namesakes, 1));
          g_hash_table_insert (by_name, g_steal_pointer (&key), people);
        }

      for (guint i = 0; i < people->len && !is_known; i++)
        is_known = is_same_person (sheet, headings, row, people->rows[i]);

      if (!is_known && people->len < RPS_ROSTER_MOST)
        {
          people->rows[people->len] = row;
          people->places[people->len++] = list->names->len;
        }
      if (!is_known || !people->is_repeated)
        g_ptr_array_add (is_known ? list->notes[RPS_NOTE_REPEATED] : list->names,
                         g_steal_pointer (&name));
      people->is_repeated |= is_known;
    }

  for (guint i = 0; i < all->len; i++)
    if (((Namesakes *) all->pdata[i])->len > 1)
      tell_apart (list, sheet, headings, all->pdata[i]);
}

RpsNameList
rps_columns_read (const RpsColumns *self, const RpsSheet *sheet, const char *ands)
{
  RpsNameList list = rps_name_list_new ();

  for (guint i = 0; i < sheet->outside->len; i++)
    g_ptr_array_add (list.notes[RPS_NOTE_OUTSIDE], g_strdup (sheet->outside->pdata[i]));
  if (self->has_heading)
    g_ptr_array_add (list.notes[RPS_NOTE_HEADING], rps_sheet_quote (sheet, 0));

  if (!self->every_cell)
    read_people (self, sheet, &list);
  for (guint row = self->has_heading; self->every_cell && row < sheet->rows->len; row++)
    rps_name_list_add_line (&list, sheet->rows->pdata[row], ands);

  return list;
}
