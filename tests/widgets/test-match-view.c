#include <math.h>

#include "rig.h"

static void
assert_spoken (Rig *rig, const char *id, const char *name)
{
  gtk_test_accessible_assert_property (rig_find (rig, id), GTK_ACCESSIBLE_PROPERTY_LABEL, name);
}

static void
test_the_score_moves_when_the_hands_open (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_set_animations (TRUE);
  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 5, "rock");
  rig_throw (&rig, "P");
  assert_spoken (&rig, "tally", "Ann 0, Always Rock 0, ties 0");

  rig_wait_for (&rig, "Paper covers rock");
  g_assert_true (rig_shows (&rig, "Round 2"));
  assert_spoken (&rig, "tally", "Ann 1, Always Rock 0, ties 0");
  assert_spoken (&rig, "gauge", "Score +1");
  assert_spoken (&rig, "hands", "Ann threw Paper, Always Rock threw Rock");
}

static void
test_a_throw_cuts_the_shake_short (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_set_animations (TRUE);
  rig_start (&rig, RPS_MODE_ROUNDS, 3, "rock");
  rig_throw (&rig, "PSRPP");
  assert_spoken (&rig, "tally", "Ann 1, Always Rock 1, ties 0");

  rig_wait_for (&rig, "The match is a draw");
  g_assert_true (rig_shows (&rig, "3 rounds"));
}

static void
test_a_second_press_picks_for_nobody (void)
{
  for (guint animate = 0; animate < 2; animate++)
    {
      g_auto (Rig) rig = rig_open ();

      rig_set_animations (animate);
      rig_start (&rig, RPS_MODE_BEST_OF, 3, NULL);
      rig_throw (&rig, "R>PP");

      rig_wait_for (&rig, "Ann’s turn");
      assert_spoken (&rig, "tally", "Ann 0, Bob 1, ties 0");
    }
}

static void
test_the_result_takes_the_focus_and_no_clicks (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_start (&rig, RPS_MODE_DECIDER, 0, "rock");
  rig_throw (&rig, "RP");

  g_assert_true (rig_shows (&rig, "Ann goes first, after 1 tie"));
  g_assert_false (rig_shows (&rig, "Keep Playing"));
  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "verdict_box")));
  g_assert_false (gtk_widget_get_can_target (rig_find (&rig, "buttons")));
  fake_clock_advance (700);
  g_assert_true (gtk_widget_get_can_target (rig_find (&rig, "buttons")));
}

static void
test_keep_playing_undoes_finish (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_set_animations (TRUE);
  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 5, "rock");
  rig_throw (&rig, "S");
  rig_do (&rig, "match.finish");
  g_assert_true (rig_shows (&rig, "Always Rock wins the match"));
  g_assert_true (rig_shows (&rig, "1 round"));

  rig_do (&rig, "match.keep-playing");
  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "ring")));
  g_assert_true (rig_shows (&rig, "Round 2"));
}

static void
test_back_does_not_skip_the_verdict (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_set_animations (TRUE);
  rig_start (&rig, RPS_MODE_DECIDER, 0, "rock");
  rig_throw (&rig, "P");
  rig_do (&rig, "view.back");
  g_assert_true (rig_shows (&rig, "Ann wins the match"));
}

static void
test_the_lead_can_be_a_number (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_start (&rig, RPS_MODE_FREE_PLAY, 0, "rock");
  rig_throw (&rig, "SS");
  g_assert_false (rig_shows (&rig, "Score −2"));

  g_settings_set_boolean (rig.model.settings, "show-gauge", FALSE);
  rig_wait_for (&rig, "Score −2");
  g_assert_false (gtk_widget_get_visible (rig_find (&rig, "gauge")));

  /* There are no flags then to say how far it is. */
  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 7, "rock");
  g_assert_true (rig_shows (&rig, "Lead by 7 to win"));
}

static void
test_names_stay_text_and_fit (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsRequest request = request_for (RPS_MODE_DECIDER, 0, NULL);
  g_autofree char *wide = g_strnfill (RPS_NAME_MAX_CHARS, 'W');

  request.roster.people[RPS_SIDE_FIRST] = rps_player_person ("A & <b>_B%s", RPS_SIDE_FIRST);
  request.roster.people[RPS_SIDE_SECOND] = rps_player_person (wide, RPS_SIDE_SECOND);
  rps_session_start_match (rig.model.session, &request);

  for (const char *step = "P>R"; *step != '\0'; step++)
    {
      int width;

      rig_throw (&rig, (char[]){ *step, '\0' });
      gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));
      gtk_widget_measure (rig_get_view (&rig), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                          NULL);
      g_assert_cmpint (width, <=, 360);
    }

  g_assert_true (rig_shows (&rig, "A & <b>_B%s wins the match"));
}

static void
test_similar_names_can_be_told_apart (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsRequest request = { RPS_COMPANY_FRIEND };

  rps_roster_add (&request.roster, "Christopher A");
  rps_roster_add (&request.roster, "Christopher B");
  rps_session_start_match (rig.model.session, &request);
  rig_throw (&rig, "R");
  g_assert_true (rig_shows (&rig, "Pass to Christophe…B"));

  rig_do (&rig, "win.new-match");
  g_assert_true (rig_shows (&rig, "Continue: Christophe…A 0, Christophe…B 0"));
}

static void
test_the_view_shows_each_round_that_guests_play (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_set_animations (TRUE);
  fixture_join (&rig.model, "Ann Bob");
  rps_party_vouch (rig.model.party);
  rig_start (&rig, RPS_MODE_FREE_PLAY, 0, NULL);
  fixture_pick (&rig.model, "Ann", RPS_THROW_PAPER);
  fixture_pick (&rig.model, "Bob", RPS_THROW_ROCK);
  fake_clock_advance (500);
  g_assert_true (rig_shows (&rig, "Paper covers rock"));
  assert_spoken (&rig, "hands", "Ann threw Paper, Bob threw Rock");

  fixture_pick (&rig.model, "Ann", RPS_THROW_SCISSORS);
  fixture_pick (&rig.model, "Bob", RPS_THROW_ROCK);
  fake_clock_advance (500);
  g_assert_true (rig_shows (&rig, "Rock crushes scissors"));
  assert_spoken (&rig, "tally", "Ann 1, Bob 1, ties 0");
}

static void
test_the_last_rounds_appear_with_the_first (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_start (&rig, RPS_MODE_FREE_PLAY, 0, "rock");
  gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));
  rig_throw (&rig, "P");
  gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));
  g_assert_cmpint (gtk_widget_get_width (rig_find (&rig, "strip")), >, 300);
}

static void
test_a_verdict_that_came_meanwhile_gets_the_focus (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_set_animations (TRUE);
  rig_start (&rig, RPS_MODE_DECIDER, 0, "rock");
  gtk_widget_activate_action (rig_get_view (&rig), "match.throw", "u", RPS_THROW_PAPER);
  rig_do (&rig, "win.statistics");
  rig_do (&rig, "win.back");
  g_assert_true (gtk_widget_is_focus (rig_find (&rig, "verdict_box")));
}

static void
assert_sides (Rig *rig, const char *left, const char *right)
{
  assert_spoken (rig, "left_name", left);
  assert_spoken (rig, "right_name", right);
}

static void
test_an_opponent_sits_on_the_left (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 5, "rock");
  rig_throw (&rig, "PP");
  assert_sides (&rig, "Always Rock", "Ann");
  g_assert_cmpstr (gtk_label_get_text (rig_find (&rig, "right_wins")), ==, "2");

  rig_start (&rig, RPS_MODE_TUG_OF_WAR, 5, NULL);
  assert_sides (&rig, "Ann", "Bob");
}

static void
test_wins_that_are_counted_are_pips (void)
{
  g_auto (Rig) rig = rig_open ();

  for (RpsMode mode = 0; mode < RPS_N_MODES; mode++)
    {
      gboolean has_pips = mode == RPS_MODE_BEST_OF || mode == RPS_MODE_DECIDER;

      rig_start (&rig, mode, rps_mode_get_lengths (mode).max, "rock");
      rig_throw (&rig, "S");
      gtk_test_widget_wait_for_draw (GTK_WIDGET (rig.window));
      g_assert_cmpint (gtk_widget_get_mapped (rig_find (&rig, "pips")), ==, has_pips);
      g_assert_cmpint (gtk_widget_get_mapped (rig_find (&rig, "gauge")), ==, !has_pips);
      assert_spoken (&rig, has_pips ? "pips" : "gauge", "Score −1");
    }
}

static void
test_the_view_takes_the_colour_of_whoever_throws (void)
{
  g_auto (Rig) rig = rig_open ();

  rig_start (&rig, RPS_MODE_BEST_OF, 3, NULL);
  g_assert_true (gtk_widget_has_css_class (rig_get_view (&rig), "first"));
  g_assert_true (gtk_widget_has_css_class (rig_find (&rig, "turn"), "first"));

  rig_throw (&rig, "R>R");
  fake_clock_advance (500);
  rig_throw (&rig, "R");
  g_assert_true (gtk_widget_has_css_class (rig_find (&rig, "handover"), "second"));
  g_assert_false (gtk_widget_get_mapped (rig_find (&rig, "strip")));
  g_assert_false (gtk_widget_get_mapped (rig_find (&rig, "hands")));
  g_assert_false (gtk_widget_get_mapped (rig_find (&rig, "turn")));

  rig_throw (&rig, ">");
  g_assert_true (gtk_widget_has_css_class (rig_get_view (&rig), "second"));
  g_assert_true (gtk_widget_has_css_class (rig_find (&rig, "turn"), "second"));

  rig_start (&rig, RPS_MODE_BEST_OF, 3, "rock");
  g_assert_false (gtk_widget_has_css_class (rig_get_view (&rig), "first"));
  g_assert_false (gtk_widget_has_css_class (rig_get_view (&rig), "second"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();
  g_test_add_func ("/match-view/the-score-moves-when-the-hands-open",
                   test_the_score_moves_when_the_hands_open);
  g_test_add_func ("/match-view/a-throw-cuts-the-shake-short", test_a_throw_cuts_the_shake_short);
  g_test_add_func ("/match-view/a-second-press-picks-for-nobody",
                   test_a_second_press_picks_for_nobody);
  g_test_add_func ("/match-view/the-result-takes-the-focus-and-no-clicks",
                   test_the_result_takes_the_focus_and_no_clicks);
  g_test_add_func ("/match-view/keep-playing-undoes-finish", test_keep_playing_undoes_finish);
  g_test_add_func ("/match-view/back-does-not-skip-the-verdict",
                   test_back_does_not_skip_the_verdict);
  g_test_add_func ("/match-view/the-lead-can-be-a-number", test_the_lead_can_be_a_number);
  g_test_add_func ("/match-view/names-stay-text-and-fit", test_names_stay_text_and_fit);
  g_test_add_func ("/match-view/similar-names-can-be-told-apart",
                   test_similar_names_can_be_told_apart);
  g_test_add_func ("/match-view/the-view-shows-each-round-that-guests-play",
                   test_the_view_shows_each_round_that_guests_play);
  g_test_add_func ("/match-view/the-last-rounds-appear-with-the-first",
                   test_the_last_rounds_appear_with_the_first);
  g_test_add_func ("/match-view/a-verdict-that-came-meanwhile-gets-the-focus",
                   test_a_verdict_that_came_meanwhile_gets_the_focus);
  g_test_add_func ("/match-view/an-opponent-sits-on-the-left", test_an_opponent_sits_on_the_left);
  g_test_add_func ("/match-view/wins-that-are-counted-are-pips",
                   test_wins_that_are_counted_are_pips);
  g_test_add_func ("/match-view/the-view-takes-the-colour-of-whoever-throws",
                   test_the_view_takes_the_colour_of_whoever_throws);

  return g_test_run ();
}
