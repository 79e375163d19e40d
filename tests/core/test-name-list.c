#include "core/lists/name-list.h"
#include "core/roster.h"

#define ANDS "and|und"

static void
assert_holds (GPtrArray *strings, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < strings->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "/" : "", (char *) strings->pdata[i]);
  g_assert_cmpstr (text->str, ==, expected);
}

/* The names are set apart by "/". */
static void
assert_reads (const char *text, const char *names)
{
  g_auto (RpsNameList) list = rps_name_list_read (text, ANDS);

  g_test_message ("%s", text);
  assert_holds (list.names, names);
}

static void
test_every_usual_form_gives_the_same_names (void)
{
  static const char *const lists[] = {
    "Ann\nBob\nCy",
    "\uFEFFAnn\r\n\r\n Bob \r\nCy\r\n",
    "Ann\rBob\u2028Cy",
    "Ann,Bob,Cy",
    "Ann; Bob; Cy;",
    "Ann,\nBob,\nCy",
    "Ann、Bob，Cy",
    "Ann\tBob\tCy\r\n",
    "1. Ann\n2. Bob\n3) Cy",
    "\uFEFF1.Ann\n(2) Bob\n3 - Cy",
    "1. Ann 2. Bob 3. Cy",
    "1. Ann, 2. Bob, 3. Cy",
    "• Ann\n• Bob\n• Cy",
    "•\tAnn •\tBob •\tCy",
    "- Ann\n-Bob\n  * Cy",
    "- [x] Ann\n- [ ] Bob\n– Cy",
    "Players:\nAnn\nBob\nCy",
    "Who is coming, and when:\nAnn\nBob\nLate:\nCy",
    "Players: Ann, Bob, Cy",
    "Name\nAnn\nBob\nCy",
    "\"Name\"\n\"Ann\"\n\"Bob\"\n\"Cy\"",
    "Ann, Bob and Cy",
    "Ann, Bob, and Cy.",
    "Ann, Bob & Cy",
    "Ann und Bob UND Cy",
    "1.\tAnn\n2.\tBob\n3.\tCy",
    "１　Ann\n２　Bob\n３　Cy",
    "Players: Ann; Bob; Cy",
    "Players: Ann\nBob\nCy",
    "*Players:*\nAnn\nBob\nCy",
    "Ann\nBob\nand Cy",
    "Ann,Bob,and Cy",
    "Ann,\nBob,\nand Cy",
    "\uF0B7\tAnn\no\tBob\n☐ Cy",
    "1 Ann\n2 Bob\n3 Cy",
    "a) Ann\n#2 Bob\n✓ Cy",
    "Who is coming tonight?\nAnn + Bob / Cy",
    "@Ann @Bob @Cy",
    "To: Ann <ann@example.org>\nCc: Bob\nBcc: Cy",
    "Ann ann@example.org\nBob - bob@example.org\nCy",
    "To: Ann <ann@example.org>, “Bob” <bob@example.org>, Cy (cy@example.org)",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    assert_reads (lists[i], "Ann/Bob/Cy");
}

static void
test_what_is_in_quotes_is_one_name (void)
{
  assert_reads ("\"Smith, Ann\" <ann@example.org>; Bob Jones <bob@example.org>",
                "Smith, Ann/Bob Jones");
  assert_reads ("„Tom and Jerry“, \"1. FC; Köln\"", "Tom and Jerry/1. FC; Köln");
}

static void
test_a_heading_is_noted (void)
{
  g_auto (RpsNameList) list =
      rps_name_list_read ("Schülerinnen\nAnn\n*Late:*\nReds: Bob, Cy", ANDS);

  assert_holds (list.names, "Ann/Bob/Cy");
  assert_holds (list.notes[RPS_NOTE_HEADING], "Schülerinnen/Late/Reds");
  assert_reads ("Christian\nAnn", "Christian/Ann");
  assert_reads ("Ann - Teacher\nBob", "Ann - Teacher/Bob");
  assert_reads ("Gary Player\nGuest", "Gary Player/Guest");
  assert_reads ("Team Red\nTeam Blue", "Team Red/Team Blue");
  assert_reads ("Player 1\nAnn", "Player 1/Ann");
}

static void
test_a_name_that_looks_like_something_else_stays (void)
{
  static const char *const names[] = {
    "Sandy Anderson",  "Ann-Marie", "-Ace-",      "*Star*",          "007",  "3.14",    "R&B",
    "Ann \"Ace\" Lee", "Cy Jr.",    "<b>Ann</b>", "ann@example.org", "Name", "Re: Ann", "Henry 8.",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    assert_reads (names[i], names[i]);
  assert_reads ("Ann (host, me), Bob", "Ann (host, me)/Bob");
  assert_reads ("50 Cent\n007\nA. Smith", "50 Cent/007/A. Smith");
  assert_reads ("1, 2, 3", "1/2/3");
  assert_reads ("Ann, Cy Jr.", "Ann/Cy Jr.");
  assert_reads (" ,;\n", "");
}

static void
test_a_written_list_reads_the_same (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  rps_name_list_append (text, "Ann", ANDS);
  rps_name_list_append (text, "Jones, Bob", ANDS);
  rps_name_list_append (text, "Tom and Jerry", ANDS);
  g_assert_cmpstr (text->str, ==, "Ann, \"Jones, Bob\", \"Tom and Jerry\"");
  assert_reads (text->str, "Ann/Jones, Bob/Tom and Jerry");
}

static void
test_a_roster_says_why_it_refuses (void)
{
  RpsRoster roster = { 0 };
  g_autofree char *long_name = g_strnfill (RPS_NAME_MAX_CHARS + 1, 'a');

  while (roster.len < 100)
    g_assert_cmpint (rps_roster_add (&roster, ""), ==, RPS_REFUSAL_NONE);
  g_assert_cmpint (rps_roster_add (&roster, "Ann"), ==, RPS_REFUSAL_FULL);
  rps_roster_remove (&roster, 0);
  g_assert_cmpint (rps_roster_add (&roster, "PLAYER 16"), ==, RPS_REFUSAL_REPEATED);
  g_assert_cmpint (rps_roster_add (&roster, long_name), ==, RPS_REFUSAL_TOO_LONG);
  g_assert_cmpint (rps_roster_add (&roster, "Player 1"), ==, RPS_REFUSAL_NONE);
}

static void
test_a_roster_follows_edits (void)
{
  RpsPlayer ann = rps_player_person ("Ann", 0);
  RpsPlayer bob = rps_player_person ("Bob", 0);
  RpsPlayer cy = rps_player_person ("Cy", 0);
  RpsRoster roster = { 2, { ann, bob } };

  rps_roster_replace (&roster, &ann, &cy);
  g_assert_cmpstr (roster.people[0].name, ==, "Cy");
  rps_roster_replace (&roster, &bob, &cy);
  g_assert_cmpuint (roster.len, ==, 1);
  rps_roster_replace (&roster, &cy, &(RpsPlayer){ 0 });
  g_assert_cmpuint (roster.len, ==, 0);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/name-list/every-usual-form-gives-the-same-names",
                   test_every_usual_form_gives_the_same_names);
  g_test_add_func ("/name-list/what-is-in-quotes-is-one-name", test_what_is_in_quotes_is_one_name);
  g_test_add_func ("/name-list/a-heading-is-noted", test_a_heading_is_noted);
  g_test_add_func ("/name-list/a-name-that-looks-like-something-else-stays",
                   test_a_name_that_looks_like_something_else_stays);
  g_test_add_func ("/name-list/a-written-list-reads-the-same", test_a_written_list_reads_the_same);
  g_test_add_func ("/name-list/a-roster-says-why-it-refuses", test_a_roster_says_why_it_refuses);
  g_test_add_func ("/name-list/a-roster-follows-edits", test_a_roster_follows_edits);

  return g_test_run ();
}
