#include "core/lists/cells.h"
#include "core/lists/columns.h"
#include "core/name.h"
#include "pasted-lists.h"

static char *
join (GPtrArray *strings)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < strings->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "/" : "", (char *) strings->pdata[i]);

  return g_string_free (text, FALSE);
}

static void
assert_holds (GPtrArray *strings, const char *expected)
{
  g_autofree char *text = join (strings);

  g_assert_cmpstr (text, ==, expected);
}

/* What a person gets who pastes @text and takes what is offered. */
static RpsNameList
paste (const char *text)
{
  g_autoptr (RpsSheet) sheet = rps_sheet_parse (text);
  RpsColumns choice;

  if (sheet == NULL)
    return rps_name_list_read (text, "and");

  choice = rps_columns_suggest (sheet);

  return rps_columns_read (&choice, sheet, "and");
}

static void
assert_offers (const char *text, const char *names)
{
  g_auto (RpsNameList) list = paste (text);

  assert_holds (list.names, names);
}

static void
assert_notes (const char *text, const char *names, RpsNote note, const char *noted)
{
  g_auto (RpsNameList) list = paste (text);

  assert_holds (list.names, names);
  assert_holds (list.notes[note], noted);
}

static void
test_class_lists_give_the_class (void)
{
  assert_notes ("Student\nAnn Lee\nBob Ray", "Ann Lee/Bob Ray", RPS_NOTE_HEADING, "Student");
  assert_offers ("First Name\tLast Name\nAnn\tLee\nAnn\tRay", "Ann Lee/Ann Ray");
  assert_notes ("Nachname;Vorname\nKoch;Anna\nBerg;Anna", "Anna Koch/Anna Berg", RPS_NOTE_HEADING,
                "Nachname · Vorname");
  assert_offers ("Student Name\tClass\tPresent\nAnn Lee\t7B\tYes\nBob Ray\t7B\tNo",
                 "Ann Lee/Bob Ray");
  assert_offers ("Name (Original Name),User Email,Guest\nAnn Lee,a@example.org,No\nBob Ray,,Yes",
                 "Ann Lee/Bob Ray");
  assert_offers ("\"identifier\",\"login\",\"name\"\n\"Ann Lee\",\"alee\",\"\"\n"
                 "\"Bob Ray\",\"bray\",\"Bob Ray\"",
                 "Ann Lee/Bob Ray");
  assert_offers (
      "Student,ID,Section\n    Points Possible,,\n\"Lee, Ann\",11,B1\n\"Ray, Bob\",12,B1",
      "Points Possible/Lee, Ann/Ray, Bob");
  assert_offers ("番号\t氏　名\t性別\n1\t山田　太郎\t男\n2\t佐藤　花子\t女", "山田 太郎/佐藤 花子");
  assert_offers ("№\tФамилия\tИмя\n1\tИванова\tАнна\n2\tПетров\tБорис",
                 "Иванова Анна/Петров Борис");
  assert_offers ("No\tName\tNo\tName\n1\tAnn Lee\t3\tCy Day\n2\tBob Ray\t4\tDi Fox",
                 "Ann Lee/Bob Ray/Cy Day/Di Fox");
  assert_offers ("Name,,Name\nAnn,,Cy\nBob,,", "Ann/Bob/Cy");
  assert_notes ("Group 1\nAnn\nBob\nGroup 2\nCy\nDi", "Ann/Bob/Cy/Di", RPS_NOTE_HEADING,
                "Group 1/Group 2");
  assert_offers ("| Name | Age |\n|:---|---:|\n| Ann | 31 |\n| **Bob** | 42 |", "Ann/Bob");
  assert_offers ("| Name |\n|---|\n| Ann |\n| Bob |", "Ann/Bob");
  assert_offers ("・Ann\n１．Bob\n③Cy", "Ann/Bob/Cy");
  assert_offers ("Ann, Bob, Guests\nCy, Di, Ed", "Ann/Bob/Guests/Cy/Di/Ed");
  assert_offers ("Lee, Ann; Ray, Bob", "Lee Ann/Ray Bob");
  assert_offers ("Lee, Ann; Ray, Bob\n", "Lee Ann/Ray Bob");
}

static void
test_exports_give_their_people (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (pasted_lists); i++)
    assert_offers (pasted_lists[i].text, pasted_lists[i].names);
}

static void
test_a_plain_list_is_no_table (void)
{
  static const char *const lists[] = {
    "Ann",
    "Ann, Bob; Cy",
    "Ann\tBob\tCy\n",
    "Ann,\nBob,\nCy",
    "1.\tAnn\n2.\tBob",
    "•\tAnn\no\tBob",
    "Ann, Bob\nCy\nDi",
    "To: Ann\nCc: Bob",
    "Ann (a, b)\nBob (c, d)",
    "\"Lee, Ann\"\n\"Ray, Bob\"",
    ",,\n,,",
    "",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    g_assert_null (rps_sheet_parse (lists[i]));
}

static void
test_quotes_hold_a_cell_together (void)
{
  assert_offers ("Name,Age\n\"Ann\r\nLee\",3\n\"Bob \"\"Ace\"\" Ray\",4\n“Day, Cy”,5",
                 "Ann Lee/Bob \"Ace\" Ray/Day, Cy");
  assert_offers ("Name,Age\n\"Ann,3\nBob,4\n\"Cy\",5", "\"Ann/Bob/Cy");
}

static void
test_no_row_is_dropped_without_a_note (void)
{
  const char *report = "Trip\nDay;Monday\n\nName;Seat\nAnn;1\n;2;paid\nBob\n\n"
                       "Name;Seat\nCy;3\n\nCosts\nItem;Price;Date\nBus;200;1.2.\n";

  assert_notes ("\tMon\tTue\nAnn\tx\t\nBob\t\tx", "Ann/Bob", RPS_NOTE_HEADING, "Mon · Tue");
  assert_notes ("Name,Age\nAnn,9\nR2D2,\nTotal: 2,", "Ann/R2D2", RPS_NOTE_OUTSIDE, "Total: 2");
  assert_notes (report, "Ann/Bob/Cy", RPS_NOTE_HEADING, "Name · Seat");
  assert_notes (report, "Ann/Bob/Cy", RPS_NOTE_NAMELESS, "2 · paid");
  assert_notes (report, "Ann/Bob/Cy", RPS_NOTE_OUTSIDE,
                "Trip/Day · Monday/Name · Seat/Costs/Item · Price · Date/Bus · 200 · 1.2.");
}

static void
test_two_people_with_one_name_are_told_apart (void)
{
  assert_notes ("No.,Name,Class\n1,Ann Lee,7A\n2,Bob,7A\n3,ann lee,7B",
                "Ann Lee (7A)/Bob/ann lee (7B)", RPS_NOTE_NAMESAKE, "Ann Lee (7A)/ann lee (7B)");
  assert_offers ("Name,Joined,Email\nAnn,9:00,al@example.org\nAnn,9:05,ar@example.org",
                 "Ann (al)/Ann (ar)");
  assert_offers ("Name\tClass\nAnn Lee\t7B\nAnn Lee\t7B\nBob Ray\t7B",
                 "Ann Lee (1)/Ann Lee (2)/Bob Ray");
  assert_offers ("Name,Email\nAnn,al@example.org\nAnn,al@example.org", "Ann");
  assert_offers ("Name,Class,Seat\nAnn,7A,1\nAnn,7A,2\nAnn,7B,1", "Ann (1)/Ann (2)/Ann (3)");
  assert_notes ("Name,Joined,Stay\nAnn,9:00,12\nBob,9:01,50\nAnn,9:15,30\nAnn,9:50,2", "Ann/Bob",
                RPS_NOTE_REPEATED, "Ann");
}

static void
assert_chosen (const RpsColumns *choice, const RpsSheet *sheet, const char *names)
{
  g_auto (RpsNameList) list = rps_columns_read (choice, sheet, "and");

  assert_holds (list.names, names);
}

static void
test_other_columns_can_be_chosen (void)
{
  g_autoptr (RpsSheet) sheet = rps_sheet_parse ("Name\tB\tC\nAnn\tLee\tJo");
  RpsColumns choice = rps_columns_suggest (sheet);

  rps_columns_toggle (&choice, 1);
  assert_chosen (&choice, sheet, "Ann Lee");
  rps_columns_toggle (&choice, 0);
  rps_columns_toggle (&choice, 0);
  assert_chosen (&choice, sheet, "Lee Ann");
  rps_columns_toggle (&choice, 0);
  assert_chosen (&choice, sheet, "Lee");
  rps_columns_toggle (&choice, 0);
  rps_columns_toggle (&choice, 2);
  assert_chosen (&choice, sheet, "Jo");
  choice = (RpsColumns){ .every_cell = TRUE };
  assert_chosen (&choice, sheet, "Name/B/C/Ann/Lee/Jo");
  rps_columns_toggle (&choice, 0);
  assert_chosen (&choice, sheet, "Name/Ann");
  rps_columns_toggle (&choice, 0);
  assert_chosen (&choice, sheet, "");
}

#define PICK(choices) (choices)[g_test_rand_int_range (0, G_N_ELEMENTS (choices))]

/* The same cells, as another program might write them. */
static char *
rewrite (const char *text, const RpsSheet *sheet)
{
  static const char *const ends[] = { "\n", "\r\n", "\r", "\u2028" };
  static const char *const pads[] = { "", " ", "  ", "\u00A0" };
  static const char *const wide[] = { "\t", "|", ";", "；", ",", "，" };
  const char *end = PICK (ends), *pad = PICK (pads);
  gboolean can_change = sheet != NULL && sheet->separator != ':';
  char old[] = { can_change ? sheet->separator : '\0', '\0' };
  g_autoptr (GPtrArray) lines = rps_cells_split (text, *old == ',' ? RPS_COMMAS : old);
  const char *separator =
      *old != '\0' && *old != ',' && !g_str_has_prefix (text, "sep=") ? PICK (wide) : old;
  gboolean quotes_all = g_test_rand_bit ();
  g_autoptr (GString) out = g_string_new (g_test_rand_bit () ? "\uFEFF" : "");

  for (guint i = 0; i < lines->len; i++)
    {
      GPtrArray *cells = lines->pdata[i];
      gboolean is_row = cells->len > 1 && !g_str_has_prefix (cells->pdata[0], "sep=");

      for (guint j = 0; j < cells->len; j++)
        {
          g_autofree char *cell =
              is_row ? rps_cell_unquote (cells->pdata[j]) : g_strdup (cells->pdata[j]);
          const char *quote = is_row && (quotes_all || strchr (cell, ',') != NULL) ? "\"" : "";

          g_string_append_printf (out, "%s%s%s%s%s%s", j > 0 ? separator : "", is_row ? pad : "",
                                  quote, cell, quote, is_row ? pad : "");
        }
      g_string_append (out, end);
    }

  if (g_test_rand_bit ())
    return g_strdup (out->str);

  return g_test_rand_bit () ? g_utf8_strup (out->str, -1) : g_utf8_strdown (out->str, -1);
}

static void
test_line_ends_quotes_case_and_spaces_make_no_difference (void)
{
  for (guint i = 0; i < 40 * G_N_ELEMENTS (pasted_lists); i++)
    {
      const char *text = pasted_lists[i % G_N_ELEMENTS (pasted_lists)].text;
      g_autoptr (RpsSheet) sheet = rps_sheet_parse (text);
      g_autofree char *variant = rewrite (text, sheet);
      g_auto (RpsNameList) list = paste (variant);
      g_autofree char *names = join (list.names);

      if (!rps_name_equal (names, pasted_lists[i % G_N_ELEMENTS (pasted_lists)].names))
        g_test_fail_printf ("“%s” came of:\n%s", names, variant);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/sheet/class-lists-give-the-class", test_class_lists_give_the_class);
  g_test_add_func ("/sheet/exports-give-their-people", test_exports_give_their_people);
  g_test_add_func ("/sheet/a-plain-list-is-no-table", test_a_plain_list_is_no_table);
  g_test_add_func ("/sheet/quotes-hold-a-cell-together", test_quotes_hold_a_cell_together);
  g_test_add_func ("/sheet/no-row-is-dropped-without-a-note",
                   test_no_row_is_dropped_without_a_note);
  g_test_add_func ("/sheet/two-people-with-one-name-are-told-apart",
                   test_two_people_with_one_name_are_told_apart);
  g_test_add_func ("/sheet/other-columns-can-be-chosen", test_other_columns_can_be_chosen);
  g_test_add_func ("/sheet/line-ends-quotes-case-and-spaces-make-no-difference",
                   test_line_ends_quotes_case_and_spaces_make_no_difference);

  return g_test_run ();
}
