#include "script.h"
#include "widgets/input/key-reader.h"

#define CODE_OF_1 10
#define CODE_OF_R 27
#define CODE_OF_P 33
#define CODE_OF_X 53
#define CODE_OF_KEYPAD_3 89

/* R, P or S for a throw, X for Finish, "." if absorbed, "?" if unknown, "-" if left to GTK. */
static int
read_key (RpsKeyReader *reader, guint keyval, guint keycode, GdkModifierType state)
{
  static const char marks[] = {
    [RPS_KEY_OTHER] = '-', [RPS_KEY_FINISH] = 'X', [RPS_KEY_ABSORBED] = '.', [RPS_KEY_UNKNOWN] = '?'
  };
  RpsKey key = rps_key_reader_read (reader, keyval, keycode, state);

  return key.meaning == RPS_KEY_THROW ? rps_throw_get_letter (key.throw) : marks[key.meaning];
}

static int
read_alone (guint keyval, guint keycode, GdkModifierType state)
{
  return read_key (&(RpsKeyReader){ 3 }, keyval, keycode, state);
}

static char *
read_text (const char *text)
{
  RpsKeyReader reader = { 3 };
  char *meanings = g_strdup (text);

  for (char *c = meanings; *c != '\0'; c++)
    {
      if (g_ascii_isupper (*c))
        read_key (&reader, GDK_KEY_Shift_L, 0, 0);
      *c = read_key (&reader, gdk_unicode_to_keyval (*c), 0, 0);
    }

  return meanings;
}

static void
assert_reads (const char *text, const char *expected)
{
  g_autofree char *meanings = read_text (text);

  g_assert_cmpstr (meanings, ==, expected);
}

/* Types @keys into a match. The second player answers from @answers, or types too if NULL. */
static RpsMatch *
type_match (RpsMode mode, const char *keys, const char *answers)
{
  RpsMatch *match = play (mode, rps_mode_get_lengths (mode).usual, "");
  g_autofree char *meanings = read_text (keys);
  g_autoptr (GString) round = g_string_new (NULL);

  for (const char *meaning = meanings; *meaning != '\0'; meaning++)
    {
      if (*meaning == 'X')
        rps_match_finish (match);
      if (strchr ("RPS", *meaning) == NULL)
        continue;

      g_string_append_c (round, *meaning);
      if (answers != NULL)
        g_string_append_c (round, *answers++);
      if (round->len == RPS_N_SIDES)
        {
          play_more (match, round->str);
          g_string_truncate (round, 0);
        }
    }

  return match;
}

static void
assert_tug_of_war (const char *keys, const char *answers, const char *leads, RpsSide winner)
{
  g_autoptr (RpsMatch) match = type_match (RPS_MODE_TUG_OF_WAR, keys, answers);
  g_autoptr (GString) seen = g_string_new (NULL);

  for (guint n = 1; n <= rps_match_get_n_rounds (match); n++)
    g_string_append_printf (seen, n > 1 ? " %d" : "%d",
                            rps_tally_get_lead (rps_match_get_tally_after (match, n)));

  g_assert_cmpstr (seen->str, ==, leads);
  g_assert_true (rps_match_is_over (match));
  g_assert_cmpint (rps_match_get_winner (match), ==, winner);
}

static void
test_games_of_tug_of_war (void)
{
  assert_tug_of_war ("rRpSx", "RRRR", "0 0 1 0", RPS_SIDE_NEITHER);
  assert_tug_of_war ("rPrpx", "PPRP", "-1 -1 -1 -1", RPS_SIDE_SECOND);
  assert_tug_of_war ("rspsx", "PPRP", "-1 0 1 2", RPS_SIDE_FIRST);
  assert_tug_of_war ("X", "", "", RPS_SIDE_NEITHER);
}

static void
test_a_game_of_fixed_rounds (void)
{
  g_autoptr (RpsMatch) nine = type_match (RPS_MODE_ROUNDS, "10234123123", "RRRPPPSSS");
  g_autoptr (RpsMatch) ten = type_match (RPS_MODE_ROUNDS, "102341231232", "RRRPPPSSSR");
  RpsTally tally = rps_match_get_tally (ten);

  g_assert_false (rps_match_is_over (nine));
  g_assert_true (rps_match_is_over (ten));
  g_assert_cmpuint (tally.wins[RPS_SIDE_FIRST], ==, 4);
  g_assert_cmpuint (tally.wins[RPS_SIDE_SECOND], ==, 3);
  g_assert_cmpuint (tally.ties, ==, 3);
}

static void
test_a_game_of_decider (void)
{
  g_autoptr (RpsMatch) begun = type_match (RPS_MODE_DECIDER, "VRock", NULL);
  g_autoptr (RpsMatch) answered = type_match (RPS_MODE_FREE_PLAY, "VRock", "RRRR");
  g_autoptr (RpsMatch) match = type_match (RPS_MODE_DECIDER, "VRockrScissorsScissorsrPaper", NULL);

  g_assert_cmpuint (rps_match_get_n_rounds (begun), ==, 0);
  g_assert_cmpuint (rps_match_get_n_rounds (answered), ==, 1);
  g_assert_cmpint (rps_match_get_winner (match), ==, RPS_SIDE_SECOND);
  g_assert_cmpuint (rps_match_get_tally (match).ties, ==, 2);
}

static void
test_spelling_is_absorbed (void)
{
  assert_reads ("Paper", "P....");
  assert_reads ("SCISSORSs", "S.......S");
  assert_reads ("pp", "PP");
  assert_reads ("pa per", "P.-P?R");
  assert_reads ("2a", "P?");
}

static void
test_other_letters_and_digits_are_unknown (void)
{
  assert_reads (" ,v04", "--???");
}

static void
test_shortcuts_do_not_throw (void)
{
  g_assert_cmpint (read_alone (GDK_KEY_r, CODE_OF_R, GDK_CONTROL_MASK), ==, '-');
  g_assert_cmpint (read_alone (GDK_KEY_p, CODE_OF_P, GDK_ALT_MASK), ==, '-');
  g_assert_cmpint (read_alone (GDK_KEY_1, CODE_OF_1, GDK_SUPER_MASK), ==, '-');
  g_assert_cmpint (read_alone (GDK_KEY_R, CODE_OF_R, GDK_LOCK_MASK), ==, 'R');
}

static void
test_latin_letters_go_by_symbol (void)
{
  g_assert_cmpint (read_alone (GDK_KEY_p, CODE_OF_R, 0), ==, 'P');         /* Dvorak */
  g_assert_cmpint (read_alone (GDK_KEY_semicolon, CODE_OF_P, 0), ==, '-'); /* Colemak */
}

static void
test_other_scripts_go_by_position (void)
{
  g_assert_cmpint (read_alone (GDK_KEY_Cyrillic_ka, CODE_OF_R, 0), ==, 'R');
  g_assert_cmpint (read_alone (GDK_KEY_Greek_pi, CODE_OF_P, 0), ==, 'P');
  g_assert_cmpint (read_alone (GDK_KEY_Arabic_hamza, CODE_OF_X, 0), ==, 'X');
}

static void
test_digits_go_by_position (void)
{
  g_assert_cmpint (read_alone (GDK_KEY_ampersand, CODE_OF_1, 0), ==, 'R'); /* AZERTY */
  g_assert_cmpint (read_alone (GDK_KEY_eacute, CODE_OF_1 + 1, 0), ==, 'P');
  g_assert_cmpint (read_alone (GDK_KEY_KP_Page_Down, CODE_OF_KEYPAD_3, 0), ==, 'S');
}

/* "aR" is rock for the left player, and "bS" scissors for the right. */
static void
assert_shared (guint n_throws, guint first_code, const char *expected)
{
  RpsKeyReader reader = { n_throws, TRUE };
  g_autoptr (GString) meanings = g_string_new (NULL);

  for (guint code = first_code; meanings->len < strlen (expected); code++)
    {
      RpsKey key = rps_key_reader_read (&reader, GDK_KEY_ampersand, code, 0);

      if (key.meaning == RPS_KEY_THROW)
        g_string_append_printf (meanings, "%c%c", 'a' + key.side, rps_throw_get_letter (key.throw));
      else
        g_string_append_c (meanings, '?');
    }

  g_assert_cmpstr (meanings->str, ==, expected);
}

static void
test_a_shared_keyboard_goes_by_position (void)
{
  assert_shared (3, CODE_OF_1, "aRaPaS????bRbPbS");
  assert_shared (5, CODE_OF_1, "aRaPaSaLaKbRbPbSbLbK");
  assert_shared (3, CODE_OF_KEYPAD_3 - 10, "????????bRbPbS?");
  assert_shared (5, CODE_OF_KEYPAD_3 - 6, "bLbK??bRbPbS?");
  g_assert_cmpint (read_key (&(RpsKeyReader){ 3, TRUE }, GDK_KEY_r, CODE_OF_R, 0), ==, '?');
}

static void
test_lizard_and_spock_have_keys_only_among_five (void)
{
  RpsKeyReader five = { 5 };

  g_assert_cmpint (read_alone (GDK_KEY_l, 0, 0), ==, '?');
  g_assert_cmpint (read_key (&five, GDK_KEY_l, 0, 0), ==, 'L');
  g_assert_cmpint (read_key (&five, GDK_KEY_i, 0, 0), ==, '.');
  g_assert_cmpint (read_key (&five, GDK_KEY_k, 0, 0), ==, 'K');
  g_assert_cmpint (read_key (&five, GDK_KEY_p, 0, 0), ==, 'P');
  g_assert_cmpint (read_key (&five, GDK_KEY_4, CODE_OF_1 + 3, 0), ==, 'L');
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/keys/games-of-tug-of-war", test_games_of_tug_of_war);
  g_test_add_func ("/keys/a-game-of-fixed-rounds", test_a_game_of_fixed_rounds);
  g_test_add_func ("/keys/a-game-of-decider", test_a_game_of_decider);
  g_test_add_func ("/keys/spelling-is-absorbed", test_spelling_is_absorbed);
  g_test_add_func ("/keys/other-letters-and-digits-are-unknown",
                   test_other_letters_and_digits_are_unknown);
  g_test_add_func ("/keys/shortcuts-do-not-throw", test_shortcuts_do_not_throw);
  g_test_add_func ("/keys/latin-letters-go-by-symbol", test_latin_letters_go_by_symbol);
  g_test_add_func ("/keys/other-scripts-go-by-position", test_other_scripts_go_by_position);
  g_test_add_func ("/keys/digits-go-by-position", test_digits_go_by_position);
  g_test_add_func ("/keys/a-shared-keyboard-goes-by-position",
                   test_a_shared_keyboard_goes_by_position);
  g_test_add_func ("/keys/lizard-and-spock-have-keys-only-among-five",
                   test_lizard_and_spock_have_keys_only_among_five);

  return g_test_run ();
}
