/* Names, and pasted lists and tables. */

#include "core/lists/columns.h"
#include "core/roster.h"
#include "fuzz.h"

static void
check_name (const char *text)
{
  RpsPlayer person = rps_player_person (text, 0);
  RpsPlayer again = rps_player_person (person.name, 0);
  g_autofree char *folded = rps_name_fold (person.name);
  g_autofree char *shouted = g_ascii_strup (person.name, -1);

  g_assert_true (g_utf8_validate (person.name, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (person.name, -1), <=, RPS_NAME_MAX_CHARS);
  g_assert_null (strpbrk (person.name, "\t\r\n"));
  g_assert_cmpstr (folded, !=, "");
  g_assert_true (rps_name_equal (person.name, shouted));

  /* Cleaning twice must change nothing, or the store would reject the name as invalid. */
  g_assert_cmpstr (again.name, ==, person.name);
}

static void
check_list (const RpsNameList *list)
{
  RpsRoster roster = { 0 };

  for (guint i = 0; i < list->names->len; i++)
    {
      const char *name = list->names->pdata[i];

      g_assert_cmpstr (name, !=, "");
      g_assert_true (g_utf8_validate (name, -1, NULL));
      if (rps_roster_add (&roster, name) == RPS_REFUSAL_NONE)
        g_assert_cmpint (rps_roster_add (&roster, name), ==, RPS_REFUSAL_REPEATED);
    }

  for (RpsNote note = 0; note < RPS_N_NOTES; note++)
    for (guint i = 0; i < list->notes[note]->len; i++)
      g_assert_true (g_utf8_validate (list->notes[note]->pdata[i], -1, NULL));
}

/* Unless someone has several rows, each row is a name, the heading, or noted as nameless. */
static void
check_choice (const RpsColumns *choice, const RpsSheet *sheet)
{
  g_auto (RpsNameList) list = rps_columns_read (choice, sheet, "and");

  check_list (&list);
  if (!choice->every_cell && list.notes[RPS_NOTE_REPEATED]->len == 0)
    g_assert_cmpuint (list.names->len + choice->has_heading + list.notes[RPS_NOTE_NAMELESS]->len,
                      ==, sheet->rows->len);
}

static void
check_sheet (const RpsSheet *sheet, guint column)
{
  RpsColumns choice = rps_columns_suggest (sheet);

  for (guint i = 0; i < choice.len; i++)
    g_assert_cmpuint (choice.chosen[i], <, sheet->n_columns);
  check_choice (&choice, sheet);
  rps_columns_toggle (&choice, column);
  check_choice (&choice, sheet);
  check_choice (&(RpsColumns){ .every_cell = TRUE }, sheet);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) data, size);
  g_auto (RpsNameList) list = rps_name_list_read (text, "and");
  g_autoptr (RpsSheet) sheet = rps_sheet_parse (text);

  check_name (text);
  check_list (&list);
  if (sheet != NULL)
    check_sheet (sheet, size % sheet->n_columns);

  return 0;
}
