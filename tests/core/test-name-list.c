#include "core/name-list.h"
#include "core/roster.h"

static const RpsListWords words = { "and|und", "name|players" };

/* The names are set apart by "/". @by_line is NULL for a list that can be read only one way. */
static void
assert_reads (const char *text, const char *names, const char *by_line)
{
  g_auto (RpsNameList) list = rps_name_list_read (text, words);
  g_autofree char *read = g_strjoinv ("/", list.names);
  g_autofree char *other = list.by_line != NULL ? g_strjoinv ("/", list.by_line) : NULL;

  g_test_message ("%s", text);
  g_assert_cmpstr (read, ==, names);
  g_assert_cmpstr (other, ==, by_line);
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
    "1\tAnn\n2\tBob\n3\tCy",
    "Players: Ann; Bob; Cy",
    "Players: Ann\nBob\nCy",
    "*Players:*\nAnn\nBob\nCy",
    "Ann\nBob\nand Cy",
    "Ann,Bob,and Cy",
    "Ann,\nBob,\nand Cy",
    "Ann\t12\t3\nBob\t4\t-5.5\nCy\t\t2026-01-02",
    "Name\tAge\nAnn\t31\nBob\t42\nCy\t9",
    "\uF0B7\tAnn\no\tBob\n☐ Cy",
    "1 Ann\n2 Bob\n3 Cy",
    "a) Ann\n#2 Bob\n✓ Cy",
    "Ann:\nBob:\nCy:",
    "Party list\r\nAge;Name;Brings\r\n31;Ann;beer, wine\r\n42;Bob;\r\n9;\"Cy\";chips",
    "\"Brings\",\"Name\"\n\"beer, wine\",Ann\nnothing,Bob\n,Cy\nTotal",
    "Who is coming tonight?\nAnn + Bob / Cy",
    "@Ann @Bob @Cy",
    "To: Ann <ann@example.org>\nCc: Bob\nBcc: Cy",
    "Name,E-mail\nAnn,ann@example.org\nBob,\nCy,cy@example.org",
    "To: Ann <ann@example.org>, “Bob” <bob@example.org>, Cy (cy@example.org)",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    assert_reads (lists[i], "Ann/Bob/Cy", NULL);
}

static void
test_what_is_in_quotes_is_one_name (void)
{
  assert_reads ("\"Smith, Ann\" <ann@example.org>; Bob Jones <bob@example.org>",
                "Smith, Ann/Bob Jones", NULL);
  assert_reads ("„Tom and Jerry“, \"1. FC; Köln\"", "Tom and Jerry/1. FC; Köln", NULL);
}

static void
test_lines_of_two_can_be_read_both_ways (void)
{
  assert_reads ("Smith, Ann\nJones, Bob", "Smith/Ann/Jones/Bob", "Smith, Ann/Jones, Bob");
  assert_reads ("Smith,Ann; Cy", "Smith/Ann/Cy", "Smith, Ann/Cy");
  assert_reads ("1\tAnn\tSmith\n2\tBob\tJones", "Ann/Smith/Bob/Jones", "Ann Smith/Bob Jones");
  assert_reads ("Ann and Bob\nCy & Di", "Ann/Bob/Cy/Di", "Ann and Bob/Cy & Di");
  assert_reads ("Ann, Bob\nCy, Di, Ed", "Ann/Bob/Cy/Di/Ed", NULL);
  assert_reads ("Ann: pizza, beer\nBob: salad", "pizza/beer/salad", "Ann/Bob");
  assert_reads ("[19:02] Ann: me!\n[19:03] Bob: me too", "me!/me too", "Ann/Bob");
  assert_reads ("Reds: Ann, Bob\nBlues: Cy", "Ann/Bob/Cy", "Reds/Blues");
  assert_reads ("Players:\nAnn, Bob", "Ann/Bob", NULL);
}

static void
test_a_name_that_looks_like_something_else_stays (void)
{
  static const char *const names[] = {
    "Sandy Anderson",  "Ann-Marie", "-Ace-",      "*Star*",          "007",  "3.14",    "R&B",
    "Ann \"Ace\" Lee", "Cy Jr.",    "<b>Ann</b>", "ann@example.org", "Name", "Re: Ann", "Henry 8.",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    assert_reads (names[i], names[i], NULL);
  assert_reads ("Ann (host, me), Bob", "Ann (host, me)/Bob", NULL);
  assert_reads ("50 Cent\n007\nA. Smith", "50 Cent/007/A. Smith", NULL);
  assert_reads ("1, 2, 3", "1/2/3", NULL);
  assert_reads ("Ann, Cy Jr.", "Ann/Cy Jr.", NULL);
  assert_reads (" ,;\n", "", NULL);
}

static void
test_a_written_list_reads_the_same (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  rps_name_list_append (text, "Ann", words);
  rps_name_list_append (text, "Jones, Bob", words);
  rps_name_list_append (text, "Tom and Jerry", words);
  g_assert_cmpstr (text->str, ==, "Ann, \"Jones, Bob\", \"Tom and Jerry\"");
  assert_reads (text->str, "Ann/Jones, Bob/Tom and Jerry", NULL);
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
  g_test_add_func ("/name-list/lines-of-two-can-be-read-both-ways",
                   test_lines_of_two_can_be_read_both_ways);
  g_test_add_func ("/name-list/a-name-that-looks-like-something-else-stays",
                   test_a_name_that_looks_like_something_else_stays);
  g_test_add_func ("/name-list/a-written-list-reads-the-same", test_a_written_list_reads_the_same);
  g_test_add_func ("/name-list/a-roster-says-why-it-refuses", test_a_roster_says_why_it_refuses);
  g_test_add_func ("/name-list/a-roster-follows-edits", test_a_roster_follows_edits);

  return g_test_run ();
}
