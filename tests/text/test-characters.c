#include "fixture.h"
#include "text/match/characters.h"

#define assert_bubble(caption, pattern)                                                            \
  g_assert_true (g_pattern_match_simple (pattern, (caption)->lines[RPS_LINE_BUBBLE]))

static void
test_none_repeats_itself_in_33_rounds (void)
{
  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    {
      const RpsOpponentKind *kind = rps_opponent_kind_at (i);
      RpsSetup setup = setup_for (RPS_MODE_FREE_PLAY, 0, rps_opponent_kind_get_id (kind));
      g_autoptr (RpsMatch) match = rps_match_new (&setup);
      g_autoptr (GHashTable) said = g_hash_table_new (g_str_hash, g_str_equal);

      g_assert_nonnull (rps_character_get_about (kind));
      g_hash_table_add (said, (char *) rps_character_greet (kind));
      for (guint round = 0; round < 33; round++)
        {
          play_more (match, (const char *[]){ "PR", "RP", "RR" }[round % 3]);
          g_assert_true (g_hash_table_add (said, (char *) rps_character_react (match)));
        }
    }
}

static void
test_each_of_the_nine_has_its_own_hints_and_confession (void)
{
  g_autoptr (GHashTable) said = g_hash_table_new (g_str_hash, g_str_equal);

  for (RpsHabit habit = 0; habit < RPS_N_HABITS; habit++)
    for (guint i = 0; i < RPS_HINTS_TOLD; i++)
      {
        const char *slip =
            rps_character_let_slip (rps_opponent_kind_from_id (rps_habit_get_id (habit)), i);

        g_assert_nonnull (slip);
        g_assert_true (g_hash_table_add (said, (char *) slip));
      }
}

static void
test_only_a_beaten_character_confesses (void)
{
  g_auto (Fixture) f = fixture_open ();
  const RpsCaption *caption = fixture_listen (&f, NULL);

  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, "copycat");
  fixture_score (&f, "l");
  rps_match_table_finish (fixture_get_game (&f));
  assert_bubble (caption, "I couldn’t have done it without you.");

  rps_match_table_keep_playing (fixture_get_game (&f));
  g_assert_cmpuint (fixture_get_opponent (&f)->n_hints, ==, 0);
  fixture_score (&f, "ww");
  rps_match_table_finish (fixture_get_game (&f));
  assert_bubble (caption, "You got me: I copy your last throw.");
  g_assert_cmpstr (caption->lines[RPS_LINE_AWARD], ==, "Lead by 5 for stars");
}

static void
test_someone_who_is_stuck_is_offered_a_hint (void)
{
  g_auto (Fixture) f = fixture_open ();
  const RpsCaption *caption = fixture_listen (&f, NULL);

  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, "copycat");
  fixture_score (&f, "wwtwlwwl");
  g_assert_cmpuint (fixture_get_opponent (&f)->stuck_after, ==, 0);

  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, "copycat");
  fixture_score (&f, "lll");
  assert_bubble (caption, "Stuck? *");

  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, "copycat");
  fixture_score (&f, "wtlwtl");
  assert_bubble (caption, "Stuck? *");
}

static void
test_a_hint_comes_back_while_it_is_needed (void)
{
  g_auto (Fixture) f = fixture_open ();
  const RpsCaption *caption = fixture_listen (&f, NULL);

  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, "copycat");
  fixture_score (&f, "w");
  rps_match_table_give_hint (fixture_get_game (&f));
  assert_bubble (caption, "I never take my eyes off your paw*");

  fixture_score (&f, "w");
  g_assert_null (strstr (caption->lines[RPS_LINE_BUBBLE], "paw"));
  fixture_score (&f, "t");
  assert_bubble (caption, "I never take my eyes off your paw*");

  /* Asking again and again never brings the confession. */
  for (guint i = 0; i < 3; i++)
    {
      fixture_score (&f, "w");
      rps_match_table_give_hint (fixture_get_game (&f));
      assert_bubble (caption, "Whatever you just threw*");
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/characters/none-repeats-itself-in-33-rounds",
                   test_none_repeats_itself_in_33_rounds);
  g_test_add_func ("/characters/each-of-the-nine-has-its-own-hints-and-confession",
                   test_each_of_the_nine_has_its_own_hints_and_confession);
  g_test_add_func ("/characters/only-a-beaten-character-confesses",
                   test_only_a_beaten_character_confesses);
  g_test_add_func ("/characters/someone-who-is-stuck-is-offered-a-hint",
                   test_someone_who_is_stuck_is_offered_a_hint);
  g_test_add_func ("/characters/a-hint-comes-back-while-it-is-needed",
                   test_a_hint_comes_back_while_it_is_needed);

  return g_test_run ();
}
