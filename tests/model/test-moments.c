/* Which sound belongs to which moment of a match. */

#include "fixture.h"

static Fixture
open_animated (void)
{
  Fixture f = fixture_open ();

  rps_pacer_set_animated (f.all->pacer, TRUE);

  return f;
}

static void
test_three_beats_come_before_the_impact (void)
{
  g_auto (Fixture) f = open_animated ();

  fixture_play (&f, "rock", "P");
  fake_clock_advance (159);
  assert_sounds (&f, "");
  fake_clock_advance (1);
  assert_sounds (&f, "beat");
  fake_clock_advance (319);
  assert_sounds (&f, "beat");
  fake_clock_advance (1);
  assert_sounds (&f, "beat paper");
  fake_clock_advance (5000);
  assert_sounds (&f, "");
}

static void
test_the_speaker_is_warned_of_a_round (void)
{
  g_auto (Fixture) f = open_animated ();
  gpointer unwarned = &f;

  g_signal_connect_swapped (f.all->sounds, "prepare", G_CALLBACK (g_nullify_pointer), &unwarned);
  fixture_play (&f, "rock", " ");
  g_assert_nonnull (unwarned);
  fixture_throw (&f, "P");
  g_assert_null (unwarned);
}

static void
test_the_impact_is_the_winning_throws (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsRequest request = request_for (RPS_MODE_FREE_PLAY, 0, NULL);

  request.n_throws = RPS_MAX_THROWS;
  rps_session_start_match (f.session, &request);
  fixture_throw (&f, "R>S R>P S>P K>L R>K L>L ");
  assert_sounds (&f, "pick rock pick paper pick scissors pick lizard pick spock pick tie");
}

static void
test_of_rounds_that_open_at_once_the_last_is_heard (void)
{
  g_auto (Fixture) f = open_animated ();

  fixture_play (&f, "rock", "RSP");
  rps_table_hurry (fixture_get_table (&f));
  fake_clock_advance (5000);
  assert_sounds (&f, "paper");
}

static void
test_fast_play_does_not_lag (void)
{
  g_auto (Fixture) f = open_animated ();

  fixture_play (&f, "rock", "P");
  for (guint i = 0; i < 20; i++)
    {
      fixture_throw (&f, i % 2 == 0 ? "S" : "P");
      fake_clock_advance (100);
      assert_sounds (&f, i % 2 == 0 ? "paper" : "rock");
    }
}

static void
test_the_verdict_follows_the_impact (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_start (&f, RPS_MODE_DECIDER, 0, "rock");
  fixture_throw (&f, "P");
  fake_clock_advance (400);
  assert_sounds (&f, "paper");
  fake_clock_advance (100);
  assert_sounds (&f, "won");

  fixture_start (&f, RPS_MODE_DECIDER, 0, "rock");
  fixture_throw (&f, "S ");
  assert_sounds (&f, "rock lost");
}

static void
test_between_people_either_one_wins (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_start (&f, RPS_MODE_DECIDER, 0, NULL);
  fixture_throw (&f, "R>P ");
  assert_sounds (&f, "pick paper won");
}

static void
test_a_draw_and_an_early_finish_have_no_verdict (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_start (&f, RPS_MODE_ROUNDS, 2, "rock");
  fixture_throw (&f, "P S ");
  assert_sounds (&f, "paper rock");

  fixture_start (&f, RPS_MODE_BEST_OF, 5, "rock");
  fixture_throw (&f, "P ");
  rps_match_table_finish (fixture_get_game (&f));
  fake_clock_advance (1000);
  assert_sounds (&f, "paper");
}

static void
test_finishing_free_play_decides_it (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_play (&f, "rock", "P ");
  rps_match_table_finish (fixture_get_game (&f));
  fake_clock_advance (0);
  assert_sounds (&f, "paper won");
}

static void
test_a_new_match_drops_the_old_ones_sounds (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_start (&f, RPS_MODE_DECIDER, 0, "rock");
  fixture_throw (&f, "P");
  fixture_play (&f, "rock", " ");
  assert_sounds (&f, "");
}

static void
test_the_past_is_silent (void)
{
  g_auto (Fixture) f = fixture_open ();

  fixture_start (&f, RPS_MODE_BEST_OF, 3, "rock");
  fixture_throw (&f, "P ");
  assert_sounds (&f, "paper");

  fixture_restart (&f);
  g_assert_true (fixture_resume (&f));
  fixture_throw (&f, " P ");
  assert_sounds (&f, "paper won");

  /* The match is put on show anew. */
  fixture_edit (&f, RPS_EDIT_RENAME, "Ann", "Anna");
  g_assert_true (rps_table_is_over (fixture_get_table (&f)));
  fake_clock_advance (1000);
  assert_sounds (&f, "");
}

static void
test_every_pick_is_the_same_click (void)
{
  g_auto (Fixture) f = open_animated ();

  for (RpsThrow throw = 0; throw < RPS_N_THROWS; throw ++)
    {
      g_settings_set_boolean (f.settings, "both-at-once", FALSE);
      fixture_start (&f, RPS_MODE_DECIDER, 0, NULL);
      for (gboolean by_pointer = FALSE; by_pointer <= TRUE; by_pointer++)
        {
          rps_turns_throw (fixture_get_table (&f), throw, by_pointer);
          fake_clock_advance (1000);
          rps_turns_take_back (fixture_get_table (&f));
          assert_sounds (&f, "pick");
        }

      g_settings_set_boolean (f.settings, "both-at-once", TRUE);
      rps_turns_throw_for (fixture_get_table (&f), RPS_SIDE_SECOND, throw);
      fake_clock_advance (1000);
      assert_sounds (&f, "pick");
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/moments/three-beats-come-before-the-impact",
                   test_three_beats_come_before_the_impact);
  g_test_add_func ("/moments/the-speaker-is-warned-of-a-round",
                   test_the_speaker_is_warned_of_a_round);
  g_test_add_func ("/moments/the-impact-is-the-winning-throws",
                   test_the_impact_is_the_winning_throws);
  g_test_add_func ("/moments/of-rounds-that-open-at-once-the-last-is-heard",
                   test_of_rounds_that_open_at_once_the_last_is_heard);
  g_test_add_func ("/moments/fast-play-does-not-lag", test_fast_play_does_not_lag);
  g_test_add_func ("/moments/the-verdict-follows-the-impact", test_the_verdict_follows_the_impact);
  g_test_add_func ("/moments/between-people-either-one-wins", test_between_people_either_one_wins);
  g_test_add_func ("/moments/a-draw-and-an-early-finish-have-no-verdict",
                   test_a_draw_and_an_early_finish_have_no_verdict);
  g_test_add_func ("/moments/finishing-free-play-decides-it", test_finishing_free_play_decides_it);
  g_test_add_func ("/moments/a-new-match-drops-the-old-ones-sounds",
                   test_a_new_match_drops_the_old_ones_sounds);
  g_test_add_func ("/moments/the-past-is-silent", test_the_past_is_silent);
  g_test_add_func ("/moments/every-pick-is-the-same-click", test_every_pick_is_the_same_click);

  return g_test_run ();
}
