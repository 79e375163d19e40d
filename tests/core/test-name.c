#include "core/player.h"
#include "script.h"

static void
assert_name (const char *typed, const char *expected)
{
  RpsPlayer player = rps_player_person (typed, RPS_SIDE_SECOND);

  g_assert_cmpstr (player.name, ==, expected);
}

static void
test_is_trimmed_and_put_on_one_line (void)
{
  assert_name ("  Ann\tLee\n", "Ann Lee");
  assert_name ("\u3000Ann\u2028Lee\u00A0", "Ann Lee");
  assert_name ("Ann\xE2\x80\xAE"
               "Lee\xE2\x80\xAC",
               "Ann Lee"); /* a direction override */
}

static void
test_stays_plain_text (void)
{
  assert_name ("A & <b>B", "A & <b>B");
  assert_name ("%s_'; =1+1", "%s_'; =1+1");
  assert_name ("👩\u200D🚀", "👩\u200D🚀");
}

static void
test_blank_gets_a_number (void)
{
  assert_name ("", "Player 2");
  assert_name (" \n\u200B", "Player 2");
}

static void
test_is_cut_at_forty_characters (void)
{
  g_autoptr (GString) typed = g_string_new (NULL);
  g_autofree char *forty = NULL;

  for (guint i = 0; i < 200; i++)
    g_string_append (typed, "😀");
  forty = g_utf8_substring (typed->str, 0, 40);

  assert_name (typed->str, forty);
}

static void
test_case_and_form_make_no_difference (void)
{
  g_assert_true (rps_name_equal ("ZOË", "zoe\u0308"));
  g_assert_true (rps_name_equal ("Straße", "STRASSE"));
  g_assert_true (rps_name_equal ("Ａｎｎ", "ann"));
  g_assert_false (rps_name_equal ("Zoë", "Zoe"));
}

static void
test_a_person_may_be_called_random (void)
{
  RpsPlayer person = rps_player_person ("random", RPS_SIDE_FIRST);
  RpsPlayer opponent = rps_player_opponent (rps_opponent_kind_from_id ("random"));

  g_assert_false (rps_player_equal (&person, &opponent));
}

static void
assert_one_person (const char *typed, const char *other)
{
  RpsPlayer players[] = { rps_player_person (typed, 0), rps_player_person (other, 1) };

  g_assert_true (rps_player_equal (&players[0], &players[1]));
}

static void
test_what_cannot_be_seen_makes_no_difference (void)
{
  assert_name ("Ann  Lee", "Ann Lee");
  assert_name ("Ann\u00A0\u200B Lee", "Ann Lee");
  assert_name ("\uFEFFBob\u200B", "Bob");
  assert_name ("Zoe\u00AD\u0308", "Zoë");
  assert_name ("\u3164", "Player 2");
  assert_one_person ("O'Neil", "O’Neil");
  assert_one_person ("Mary-Ann", "Mary\u2011Ann");
  assert_one_person ("Bo ❤", "Bo ❤\uFE0F");
  assert_name ("O’Neil", "O’Neil");
}

static void
test_dotted_and_dotless_i_differ (void)
{
  g_assert_false (rps_name_equal ("Işık", "ışık"));
  g_assert_false (rps_name_equal ("İpek", "ipek"));
}

static void
test_a_search_ignores_accents (void)
{
  g_assert_cmpint (rps_name_find ("Ann Zoë Lee", "ZOE L"), ==, 4);
  g_assert_cmpint (rps_name_find ("山田花子", "山"), ==, 0);
  g_assert_cmpint (rps_name_find ("Ann", "Anna"), ==, -1);
}

static void
test_what_cannot_be_seen_makes_no_second_person (void)
{
  static const char *const names[] = { "Ann\u034F", "Ann\U000E0020", "A\U000E0001nn\U000E0100",
                                       "\u17B4Ann\u206A\u180B", "Ann\U0001D173" };
  const char *scotland = "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F";
  RpsPlayer ann = rps_player_person ("Ann", 0);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_true (rps_player_equal (&ann, (RpsPlayer[]){ rps_player_person (names[i], 0) }));

  assert_takes (rps_name_clean (scotland), scotland);
}

static void
test_marks_do_not_tower (void)
{
  static const char *const real[] = { "Nguyễn", "ကျွှိုး", "བསྒྲུབས", "שָּׁלוֹם", "น้ำผึ้ง", "مُحَمَّد", "1️⃣" };
  g_autoptr (GString) tower = g_string_new ("X");

  for (guint i = 0; i < 39; i++)
    g_string_append (tower, i % 2 == 0 ? "\u0350\u200D" : "\u0352");
  assert_takes (rps_name_clean (tower->str), "X\u0350\u200D\u0352");

  for (guint i = 0; i < G_N_ELEMENTS (real); i++)
    {
      g_autofree char *composed = g_utf8_normalize (real[i], -1, G_NORMALIZE_NFC);

      assert_takes (rps_name_clean (real[i]), composed);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/name/is-trimmed-and-put-on-one-line", test_is_trimmed_and_put_on_one_line);
  g_test_add_func ("/name/stays-plain-text", test_stays_plain_text);
  g_test_add_func ("/name/blank-gets-a-number", test_blank_gets_a_number);
  g_test_add_func ("/name/is-cut-at-forty-characters", test_is_cut_at_forty_characters);
  g_test_add_func ("/name/case-and-form-make-no-difference", test_case_and_form_make_no_difference);
  g_test_add_func ("/name/a-person-may-be-called-random", test_a_person_may_be_called_random);
  g_test_add_func ("/name/what-cannot-be-seen-makes-no-difference",
                   test_what_cannot_be_seen_makes_no_difference);
  g_test_add_func ("/name/dotted-and-dotless-i-differ", test_dotted_and_dotless_i_differ);
  g_test_add_func ("/name/a-search-ignores-accents", test_a_search_ignores_accents);
  g_test_add_func ("/name/what-cannot-be-seen-makes-no-second-person",
                   test_what_cannot_be_seen_makes_no_second_person);
  g_test_add_func ("/name/marks-do-not-tower", test_marks_do_not_tower);

  return g_test_run ();
}
