#include "core/lists/name-list.h"

#include "core/lists/cells.h"
#include "core/lists/heading.h"
#include "core/name.h"

#define STRONG_SEPARATORS "\t•" RPS_SEMICOLONS RPS_BARS

RpsNameList
rps_name_list_new (void)
{
  RpsNameList list = { g_ptr_array_new_with_free_func (g_free), { NULL } };

  for (RpsNote note = 0; note < RPS_N_NOTES; note++)
    list.notes[note] = g_ptr_array_new_with_free_func (g_free);

  return list;
}

void
rps_name_list_clear (RpsNameList *self)
{
  g_clear_pointer (&self->names, g_ptr_array_unref);
  for (RpsNote note = 0; note < RPS_N_NOTES; note++)
    g_clear_pointer (&self->notes[note], g_ptr_array_unref);
}

/* Takes @text. */
static void
keep (GPtrArray *strings, char *text)
{
  if (!rps_cell_is_rule (text))
    g_ptr_array_add (strings, text);
  else
    g_free (text);
}

const char *
rps_name_list_split_label (const char *line, char **label)
{
  for (const char *p = line; *p != '\0' && strchr ("\t,\"", *p) == NULL; p++)
    if ((*p == ':' && strchr (" *_", p[1]) != NULL) || g_str_has_prefix (p, "："))
      {
        g_autofree char *start = g_strndup (line, p - line);

        *label = rps_name_clean (start + strspn (start, "*_"));
        p = g_utf8_next_char (p);
        return p + strspn (p, " *_");
      }

  return NULL;
}

/* Parts "Ann and Bob", "@Ann @Bob" and "1. Ann 2. Bob". */
static void
add_cell (RpsNameList *self, const char *cell, const char *ands)
{
  g_autofree char *clean = rps_name_clean (rps_cell_skip_marks (cell));
  g_autofree char *joiners = g_strconcat ("|&|+|/|", ands, "|", NULL);
  g_autoptr (GPtrArray) lines = rps_cells_split (clean, " ");
  g_autoptr (GString) name = g_string_new (NULL);
  GPtrArray *words = lines->pdata[0];

  for (guint i = 0; i < words->len; i++)
    {
      const char *word = words->pdata[i];
      g_autofree char *folded = rps_name_fold (word);
      g_autofree char *barred = g_strconcat ("|", folded, "|", NULL);
      gboolean is_number = g_ascii_isdigit (*word) && *rps_cell_skip_marks (word) == '\0';
      gboolean joins = i + 1 < words->len && (i > 0 || self->names->len > 0) &&
                       (is_number || strstr (joiners, barred) != NULL);

      if (joins || *word == '@')
        {
          keep (self->names, rps_cell_get_name (name->str));
          g_string_truncate (name, 0);
        }
      if (!joins)
        g_string_append_printf (name, " %s", word);
    }
  keep (self->names, rps_cell_get_name (name->str));
}

void
rps_name_list_add_line (RpsNameList *self, GPtrArray *cells, const char *ands)
{
  g_autofree char *label = NULL;
  const char *rest = rps_name_list_split_label (rps_cell_skip_marks (cells->pdata[0]), &label);
  RpsHeading heading = rest != NULL ? rps_heading_read (label) : RPS_HEADING_NONE;
  guint n_before = self->names->len;
  char *last;

  /* By itself, "Re: Ann" is a name. */
  if (rest == NULL || (heading == RPS_HEADING_NONE && cells->len == 1))
    rest = cells->pdata[0];
  else if (heading != RPS_HEADING_MAIL)
    keep (self->notes[RPS_NOTE_HEADING], g_steal_pointer (&label));

  for (guint i = 0; i < cells->len; i++)
    add_cell (self, i == 0 ? rest : cells->pdata[i], ands);
  if (self->names->len < n_before + 2)
    return;

  /* The full stop of "Ann, Bob and Cy.", but not that of "Cy Jr." */
  last = self->names->pdata[self->names->len - 1];
  if (g_str_has_suffix (last, ".") && strcspn (last, " .") == strlen (last) - 1 &&
      strlen (last) > 2)
    last[strlen (last) - 1] = '\0';
}

/* Outlook writes "Lee, Ann <ann@example.org>; Ray, Bob <bob@example.org>". */
static void
add_text_line (RpsNameList *self, const char *line, const char *ands)
{
  gboolean is_outlook = strstr (line, ">;") != NULL;
  g_autoptr (GPtrArray) lines =
      rps_cells_split (line, is_outlook ? STRONG_SEPARATORS : STRONG_SEPARATORS RPS_COMMAS);

  for (guint i = 0; i < lines->len; i++)
    rps_name_list_add_line (self, lines->pdata[i], ands);
}

/* What follows the number of "12 Ann", or NULL. */
static const char *
skip_count (const char *line)
{
  const char *p = line + strspn (line, " ");
  const char *digits = p;

  while (g_unichar_isdigit (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);

  return p > digits && g_unichar_isspace (g_utf8_get_char (p)) ? p : NULL;
}

/* @next is the line after, where a word such as "Student" is enough: at the top, and for "Group 2"
 * after "Group 1". */
static gboolean
is_heading (const char *line, const char *next)
{
  g_autofree char *text = rps_cell_unquote (line);
  g_autofree char *label = NULL;
  const char *rest = rps_name_list_split_label (text, &label);
  RpsHeading heading = rps_heading_read (rest != NULL ? label : text);

  if (g_str_has_suffix (text, ":") || (rest != NULL && *rest == '\0'))
    return TRUE;
  if (rest != NULL || next == NULL)
    return rest != NULL && heading == RPS_HEADING_EVENT;
  if (strstr (text, "？") != NULL || strchr (text + strcspn (text, " "), '?') != NULL)
    return TRUE;

  /* "Class 7B" is one too, but not "Team Red" above "Team Blue". */
  return (heading >= RPS_HEADING_PEOPLE || heading == RPS_HEADING_TELLING) &&
         heading != rps_heading_read (next) && strpbrk (line, "\t,;") == NULL;
}

RpsNameList
rps_name_list_read (const char *text, const char *ands)
{
  g_autoptr (GPtrArray) all = rps_cells_split (text, "");
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  RpsNameList list = rps_name_list_new ();
  gboolean has_groups = FALSE;
  guint n_counted = 0;

  for (guint i = 0; i < all->len; i++)
    {
      const char *line = rps_cell_skip_marks (((GPtrArray *) all->pdata[i])->pdata[0]);
      g_autofree char *clean = rps_name_clean (line);

      if (!rps_cell_is_rule (clean))
        g_ptr_array_add (lines, (gpointer) line);
      n_counted += skip_count (line) != NULL;
    }

  for (guint i = 0; i < lines->len; i++)
    {
      const char *line = lines->pdata[i];
      gboolean may_head =
          list.names->len == 0 || (has_groups && rps_heading_read (line) == RPS_HEADING_TELLING);
      const char *next = may_head && i + 1 < lines->len ? lines->pdata[i + 1] : NULL;

      /* A bare number is a mark only where most lines have one: "50 Cent" is a name. */
      if (n_counted > 1 && 2 * n_counted > lines->len && skip_count (line) != NULL)
        line = skip_count (line);

      if (is_heading (line, next))
        {
          g_autofree char *bare = g_strdelimit (g_strdup (line), "*|", ' ');

          has_groups |= rps_heading_read (line) == RPS_HEADING_TELLING;
          g_strchomp (bare);
          if (g_str_has_suffix (bare, ":"))
            bare[strlen (bare) - 1] = '\0';
          keep (list.notes[RPS_NOTE_HEADING], rps_cell_unquote (bare));
        }
      else
        add_text_line (&list, line, ands);
    }

  return list;
}

void
rps_name_list_append (GString *text, const char *name, const char *ands)
{
  /* Twice, since a name is read differently at the start of a list and within it. */
  g_autofree char *twice = g_strconcat (name, ", ", name, NULL);
  g_auto (RpsNameList) list = rps_name_list_read (twice, ands);
  g_autoptr (GString) escaped = g_string_new (name);

  if (text->len > 0)
    g_string_append (text, ", ");

  g_string_replace (escaped, "\"", "\"\"", 0);
  if (list.names->len == 2 && g_str_equal (list.names->pdata[0], name) &&
      g_str_equal (list.names->pdata[1], name))
    g_string_append (text, name);
  else
    g_string_append_printf (text, "\"%s\"", escaped->str);
}
