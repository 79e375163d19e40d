#include <pango/pangocairo.h>

#include "script.h"
#include "text/history/record-words.h"
#include "text/match/narration.h"
#include "text/words.h"

static void
test_a_round (void)
{
  g_autoptr (RpsMatch) match = play (RPS_MODE_FREE_PLAY, 0, "SS RP RP RP RP PR");

  assert_takes (rps_narrate_round (match, 5),
                "Ann threw Paper, Bob threw Rock. Point to Ann. Ann 1, Bob 4, ties 1.");
  g_assert_cmpstr (rps_narrate_reason (rps_match_get_round (match, 5)), ==, "Paper covers rock");
  g_assert_cmpstr (rps_narrate_reason (rps_match_get_round (match, 0)), ==, "A tie");
  assert_takes (rps_narrate_score (rps_match_get_tally_after (match, 1)), "Score 0");
  assert_takes (rps_narrate_score (rps_match_get_tally_after (match, 5)), "Score −4");
}

static void
test_a_result (void)
{
  g_autoptr (RpsMatch) decider = play (RPS_MODE_DECIDER, 0, "RR SS RP");
  g_autoptr (RpsMatch) draw = play (RPS_MODE_ROUNDS, 1, "RR");

  assert_takes (rps_narrate_verdict (decider), "Bob wins the match");
  assert_takes (rps_narrate_decision (decider), "Bob goes first, after 2 ties");
  assert_takes (rps_narrate_verdict (draw), "The match is a draw");
}

static void
test_the_round_is_named (void)
{
  g_autoptr (RpsMatch) rounds = play (RPS_MODE_ROUNDS, 3, "RR RR RR");
  g_autoptr (RpsMatch) tug = play (RPS_MODE_TUG_OF_WAR, 5, "RR");

  assert_takes (rps_words_round (&(RpsMoment){ rounds, 1 }), "Round 2 of 3");
  assert_takes (rps_words_round (&(RpsMoment){ rounds, 3 }), "3 rounds");
  assert_takes (rps_words_round (&(RpsMoment){ tug, 1 }), "Round 2");
}

static void
test_a_round_that_can_decide_is_announced (void)
{
  static const struct
  {
    RpsMode mode;
    guint length;
    const char *rounds;
    const char *stake;
  } cases[] = {
    { RPS_MODE_TUG_OF_WAR, 3, "PR", NULL },
    { RPS_MODE_TUG_OF_WAR, 3, "PR PR", "Match point!" },
    { RPS_MODE_TUG_OF_WAR, 3, "RP RP SS", "Match point!" },
    { RPS_MODE_TUG_OF_WAR, 3, "PR PR RP", NULL },
    { RPS_MODE_BEST_OF, 3, "PR", "Match point!" },
    { RPS_MODE_BEST_OF, 3, "PR RP", "Deciding round!" },
    { RPS_MODE_BEST_OF, 3, "PR PR", NULL },
    { RPS_MODE_DECIDER, 0, "", "Deciding round!" },
    { RPS_MODE_ROUNDS, 3, "PR", NULL },
    { RPS_MODE_ROUNDS, 3, "PR RR", "Last round!" },
    { RPS_MODE_FREE_PLAY, 0, "PR PR PR PR", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RpsMatch) match = play (cases[i].mode, cases[i].length, cases[i].rounds);

      g_assert_cmpstr (rps_words_stake (&(RpsMoment){ match, rps_match_get_n_rounds (match) }), ==,
                       cases[i].stake);
    }
}

/* Where Pango draws the character at @text within @layout. */
static int
get_x (PangoLayout *layout, const char *text)
{
  PangoRectangle place;

  pango_layout_index_to_pos (
      layout, strstr (pango_layout_get_text (layout), text) - pango_layout_get_text (layout),
      &place);

  return place.x;
}

static void
test_numbers_stay_with_a_right_to_left_name (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  RpsSetup setup = setup_for (RPS_MODE_FREE_PLAY, 0, NULL);
  g_autofree char *text = NULL;

  setup.players[RPS_SIDE_FIRST] = rps_player_person ("ليلى", RPS_SIDE_FIRST);
  text = rps_narrate_tally (setup.players, (RpsTally){ { 7, 4 }, 0 });
  pango_layout_set_text (layout, text, -1);

  g_assert_cmpint (get_x (layout, "ل"), <, get_x (layout, "7"));
  g_assert_cmpint (get_x (layout, "7"), <, get_x (layout, "Bob"));
  g_assert_cmpint (get_x (layout, "Bob"), <, get_x (layout, "4"));
  g_object_unref (context);
}

static void
test_every_table_row_has_words (void)
{
  for (RpsMode mode = 0; mode < RPS_N_MODES; mode++)
    {
      g_assert_nonnull (rps_words_mode (mode));
      g_assert_nonnull (rps_words_mode_about (mode));
      if (rps_mode_has_length (mode))
        g_assert_nonnull (rps_words_length (mode));
    }
}

static void
test_dates_follow_the_locale_and_the_clock (void)
{
  const gint64 evening = 1767304800; /* 2026-01-01T22:00:00Z */

  g_setenv ("TZ", "UTC", TRUE);
  assert_takes (rps_words_date (evening, RPS_HOURS_BY_LOCALE), "01/01/26, 22:00");
  assert_takes (rps_words_date (evening, RPS_HOURS_24), "01/01/26, 22:00");
  assert_takes (rps_words_date (evening, RPS_HOURS_12), "01/01/26, 10:00 PM");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/words/a-round", test_a_round);
  g_test_add_func ("/words/a-result", test_a_result);
  g_test_add_func ("/words/the-round-is-named", test_the_round_is_named);
  g_test_add_func ("/words/a-round-that-can-decide-is-announced",
                   test_a_round_that_can_decide_is_announced);
  g_test_add_func ("/words/numbers-stay-with-a-right-to-left-name",
                   test_numbers_stay_with_a_right_to_left_name);
  g_test_add_func ("/words/every-table-row-has-words", test_every_table_row_has_words);
  g_test_add_func ("/words/dates-follow-the-locale-and-the-clock",
                   test_dates_follow_the_locale_and_the_clock);

  return g_test_run ();
}
