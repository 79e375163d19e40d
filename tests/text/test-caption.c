#include "fixture.h"

static void
test_each_step_is_said_once (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GString) said = g_string_new (NULL);
  const RpsCaption *caption = fixture_listen (&f, said);

  fixture_start (&f, RPS_MODE_DECIDER, 0, NULL);
  fixture_throw (&f, "R>R ");
  g_assert_cmpstr (
      said->str, ==,
      "[Ann 0, Bob 0, ties 0\nBob, look away!\nDeciding round!\nAnn’s turn\n"
      "Throw with R, P or S, or with 1, 2 or 3.]"
      "[Ann has thrown\nBob is next. Press Enter to pass.]"
      "[Choose a throw\nBob’s turn]"
      "[Ann threw Rock, Bob threw Rock. A tie. Ann 0, Bob 0, ties 1.\nDeciding round!\nAnn’s turn]");

  fixture_throw (&f, "P>");
  g_string_truncate (said, 0);
  fixture_throw (&f, "R ");
  g_assert_cmpstr (
      said->str, ==,
      "[Ann threw Paper, Bob threw Rock. Point to Ann. Ann 1, Bob 0, ties 1.\nAnn goes first, after 1 tie]");
  g_assert_cmpstr (caption->lines[RPS_LINE_VERDICT], ==, "Ann wins the match");
}

static void
test_a_finish_is_in_the_record_that_it_tells_of (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GString) said = g_string_new (NULL);
  const RpsCaption *caption = fixture_listen (&f, said);

  shelf_add (f.path, RPS_MODE_DECIDER, "Ann", "Bob", "SR");
  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, NULL);
  fixture_throw (&f, "P>R ");
  rps_match_table_finish (fixture_get_game (&f));
  g_assert_cmpstr (caption->lines[RPS_LINE_REMARK], ==, "All time: 1–1");

  g_string_truncate (said, 0);
  rps_match_table_keep_playing (fixture_get_game (&f));
  g_assert_null (caption->lines[RPS_LINE_VERDICT]);
  g_assert_cmpstr (said->str, ==, "[Paper covers rock\nAnn’s turn]");
}

static void
test_nobody_looks_away_from_a_round (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GString) said = g_string_new (NULL);
  const RpsCaption *caption = fixture_listen (&f, said);

  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, NULL);
  g_string_truncate (said, 0);
  fixture_throw (&f, "R>P ");

  g_assert_cmpstr (caption->lines[RPS_LINE_HEADLINE], ==, "Paper covers rock");
  g_assert_cmpstr (caption->lines[RPS_LINE_TURN], ==, "Ann’s turn");
  g_assert_null (strstr (said->str, "look away"));
}

static void
test_an_opponent_speaks_only_of_what_has_been_shown (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GString) said = g_string_new (NULL);
  const RpsCaption *caption = fixture_listen (&f, said);

  rps_pacer_set_animated (f.all->pacer, TRUE);
  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, "rock");
  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE], ==, "I throw rock. It has always felt right.");

  fixture_throw (&f, "S");
  g_assert_null (caption->lines[RPS_LINE_BUBBLE]);
  fixture_throw (&f, " ");
  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE], ==, "Good old rock.");
  fixture_throw (&f, "P ");
  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE], ==, "Hmph. I’ll try rock next.");
}

static void
test_an_early_finish_tells_no_secret (void)
{
  static const RpsMode modes[] = { RPS_MODE_TUG_OF_WAR, RPS_MODE_FREE_PLAY };
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GString) said = g_string_new (NULL);
  const RpsCaption *caption = fixture_listen (&f, said);

  /* Finish is how Free Play ends, so there it is not early. */
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      fixture_start (&f, modes[i], rps_mode_get_lengths (modes[i]).usual, "habit");
      fixture_throw (&f, "R");
      rps_match_table_finish (fixture_get_game (&f));
      g_assert_cmpint (strstr (said->str, "My habit?") != NULL, ==, modes[i] == RPS_MODE_FREE_PLAY);

      rps_match_table_keep_playing (fixture_get_game (&f));
      g_assert_cmpint (g_str_has_prefix (caption->lines[RPS_LINE_BUBBLE], "My habit?"), ==,
                       modes[i] == RPS_MODE_FREE_PLAY);
    }
}

static void
test_a_result_has_one_remark (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GString) said = g_string_new (NULL);
  const RpsCaption *caption = fixture_listen (&f, said);

  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    for (RpsMode mode = 0; mode < RPS_N_MODES; mode++)
      {
        fixture_start (&f, mode, rps_mode_has_length (mode) ? 3 : 0,
                       rps_opponent_kind_get_id (rps_opponent_kind_at (i)));
        fixture_throw (&f, "PPSPPRPP");
        rps_match_table_finish (fixture_get_game (&f));

        g_assert_nonnull (caption->lines[RPS_LINE_VERDICT]);
        g_assert_null (caption->lines[RPS_LINE_HEADLINE]);
        g_assert_true ((caption->lines[RPS_LINE_BUBBLE] == NULL) !=
                       (caption->lines[RPS_LINE_REMARK] == NULL));
      }
}

static void
test_an_opponent_tells_the_record_from_its_own_side (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GString) said = g_string_new (NULL);
  const RpsCaption *caption = fixture_listen (&f, said);

  for (guint i = 0; i < 2; i++)
    {
      fixture_start (&f, RPS_MODE_BEST_OF, 1, "rock");
      fixture_throw (&f, "P");
    }

  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE], ==, "All time: 0 for me, 2 for you.");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/caption/each-step-is-said-once", test_each_step_is_said_once);
  g_test_add_func ("/caption/a-finish-is-in-the-record-that-it-tells-of",
                   test_a_finish_is_in_the_record_that_it_tells_of);
  g_test_add_func ("/caption/nobody-looks-away-from-a-round", test_nobody_looks_away_from_a_round);
  g_test_add_func ("/caption/an-opponent-speaks-only-of-what-has-been-shown",
                   test_an_opponent_speaks_only_of_what_has_been_shown);
  g_test_add_func ("/caption/an-early-finish-tells-no-secret",
                   test_an_early_finish_tells_no_secret);
  g_test_add_func ("/caption/a-result-has-one-remark", test_a_result_has_one_remark);
  g_test_add_func ("/caption/an-opponent-tells-the-record-from-its-own-side",
                   test_an_opponent_tells_the_record_from_its_own_side);

  return g_test_run ();
}
