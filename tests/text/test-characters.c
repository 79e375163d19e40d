#include "fixture.h"
#include "text/match/characters.h"
#include "text/match/rebus.h"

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

  for (guint index = 0; index < RPS_N_OPPONENT_KINDS; index++)
    for (guint i = 0; i < RPS_HINTS_TOLD; i++)
      {
        const RpsOpponentKind *kind = rps_opponent_kind_at (index);
        const char *slip = rps_character_let_slip (kind, i);

        g_assert_cmpint (slip != NULL, ==,
                         rps_opponent_kind_is_of_the_nine (kind) ||
                             rps_opponent_kind_is_master (kind));
        g_assert_true (slip == NULL || g_hash_table_add (said, (char *) slip));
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

/* Plays one example of a rebus, such as "RR>PP", "r>P" or "+R>R", against the habit. */
static void
assert_example_is_true (const char *example, RpsHabit habit, guint n_throws)
{
  RpsCreature creature = { habit };
  int others_step = (example[0] == '-') - (example[0] == '+');

  for (const char *p = example; *p != '\0'; p++)
    if (g_ascii_isalpha (*p))
      {
        RpsThrow thrown = throw_from_letter (g_ascii_toupper (*p));

        if (creature.n_rounds > 0)
          g_assert_cmpint (thrown, ==, rps_creature_prescribe (&creature, n_throws));
        rps_creature_observe (&creature, thrown, rps_throw_step (thrown, others_step, n_throws));
      }

  g_assert_cmpuint (creature.n_rounds, >=, 2);
}

static void
test_each_picture_of_a_habit_is_true (void)
{
  for (guint n_throws = RPS_N_THROWS; n_throws <= RPS_MAX_THROWS; n_throws += 2)
    for (RpsHabit habit = 0; habit < RPS_N_HABITS; habit++)
      {
        RpsSetup setup = setup_for (RPS_MODE_FREE_PLAY, 0, "habit");
        g_autoptr (RpsMatch) match = NULL;
        g_autofree char *rebus = NULL;
        g_auto (GStrv) examples = NULL;

        setup.n_throws = n_throws;
        match = rps_match_new (&setup);
        rebus = rps_rebus_for_habit (habit, &(RpsMoment){ match }, TRUE);
        examples = g_strsplit (rebus, " ", -1);

        for (guint i = 0; examples[i] != NULL; i++)
          assert_example_is_true (examples[i], habit, n_throws);
      }
}

static void
test_hints_and_the_confession_have_pictures (void)
{
  g_auto (Fixture) f = fixture_open ();
  const RpsCaption *caption = fixture_listen (&f, NULL);

  fixture_start (&f, RPS_MODE_TUG_OF_WAR, 5, "copycat");
  g_assert_null (caption->lines[RPS_LINE_BUBBLE_REBUS]);
  rps_match_table_give_hint (fixture_get_game (&f));
  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE_REBUS], ==, "r>R p>P s>?");
  fixture_score (&f, "wwwww");
  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE_REBUS], ==, "r>R p>P s>S");
}

#define NO_BETTER_THAN_CHANCE "wtlwtlwtlwtlwtlwt"

static void
test_a_child_who_follows_the_pictures_gets_to_an_end (void)
{
  g_auto (Fixture) f = fixture_open ();
  const RpsCaption *caption;
  g_autoptr (GString) said = g_string_new (NULL);

  fixture_start (&f, RPS_MODE_TUG_OF_WAR, 5, "stubborn");
  fixture_score (&f, NO_BETTER_THAN_CHANCE);
  g_assert_false (rps_match_was_helped (fixture_get_match (&f)));
  fixture_score (&f, "l");

  /* The help lasts, and so does its price. */
  fixture_restart (&f);
  caption = fixture_listen (&f, said);
  g_assert_true (fixture_resume (&f));
  g_assert_nonnull (strstr (said->str, "Psst! I will throw "));
  for (guint i = 0; i < 5; i++)
    {
      const char *rebus = caption->lines[RPS_LINE_SIGN_REBUS];

      g_assert_true (g_pattern_match_simple ("?>*?", rebus));
      fixture_throw (&f, (char[]){ g_ascii_toupper (rebus[3]), ' ', '\0' });
    }

  g_assert_cmpstr (caption->lines[RPS_LINE_VERDICT], ==, "Ann wins the match");
  g_assert_cmpstr (caption->lines[RPS_LINE_AWARD], ==, "Win without help for more stars");
}

static void
test_only_the_nine_help_and_only_the_stuck (void)
{
  static const char *const matches[][2] = {
    { "habit", NO_BETTER_THAN_CHANCE "l" }, { "hustler", NO_BETTER_THAN_CHANCE "l" },
    { "climber", "wwwwwwwwwwwwllllll" },    { "climber", "ttttttttttttttwwwl" },
    { "climber", "wlwlwlwlwlwlllttww" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (matches); i++)
    {
      g_auto (Fixture) f = fixture_open ();
      const RpsCaption *caption = fixture_listen (&f, NULL);

      fixture_start (&f, RPS_MODE_FREE_PLAY, 0, matches[i][0]);
      fixture_score (&f, matches[i][1]);
      g_assert_false (rps_match_was_helped (fixture_get_match (&f)));
      g_assert_null (caption->lines[RPS_LINE_SIGN]);
    }
}

static void
test_a_masters_sign_is_spoken_and_outlasts_a_restart (void)
{
  static const char *const signs[][2] = { { "chameleon", "I am dressed as " },
                                          { "bluffer", "I will throw " } };

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    {
      g_auto (Fixture) f = fixture_open ();
      g_autoptr (GString) said = g_string_new (NULL);
      const RpsCaption *caption = fixture_listen (&f, said);
      g_autofree char *sign = NULL;

      fixture_start (&f, RPS_MODE_FREE_PLAY, 0, signs[i][0]);
      fixture_score (&f, "wwlw");
      g_string_truncate (said, 0);
      fixture_score (&f, "w");
      sign = g_strdup (caption->lines[RPS_LINE_SIGN]);
      g_assert_true (g_str_has_prefix (sign, signs[i][1]));
      g_assert_nonnull (strstr (said->str, sign));

      fixture_restart (&f);
      caption = fixture_listen (&f, NULL);
      g_assert_true (fixture_resume (&f));
      g_assert_cmpstr (caption->lines[RPS_LINE_SIGN], ==, sign);
    }
}

static void
test_bluffer_owns_up_to_each_lie (void)
{
  g_auto (Fixture) f = fixture_open ();
  const RpsCaption *caption = fixture_listen (&f, NULL);

  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, "bluffer");
  fixture_score (&f, "w");
  assert_bubble (caption, "That was the truth. *");
  fixture_score (&f, "w");
  assert_bubble (caption, "That was a lie. *");
}

static void
test_seesaws_picture_has_its_own_two_throws (void)
{
  g_autoptr (RpsMatch) match = play (RPS_MODE_FREE_PLAY, 0, "RS RR RS");

  assert_takes (rps_rebus_for_habit (RPS_HABIT_SEESAW, &(RpsMoment){ match, 2 }, TRUE), "R>S>R>S");
  assert_takes (rps_rebus_for_habit (RPS_HABIT_SEESAW, &(RpsMoment){ match, 3 }, TRUE), "R>S>R>S");
}

/* Bluffer tells the truth after a doubt, and lies after being believed. */
static void
test_the_pictures_of_the_tricks (void)
{
  assert_takes (rps_rebus_for_trick (TRUE, RPS_N_THROWS, TRUE), "\"Rr>\"RR \"Rp>\"RS");
  assert_takes (rps_rebus_for_trick (FALSE, RPS_MAX_THROWS, TRUE), "^ Rp>L");
}

/* Some beat that within five rounds, so it takes a few matches. */
static void
test_each_of_the_nine_helps_a_child_who_throws_only_scissors (void)
{
  for (RpsHabit habit = 0; habit < RPS_N_HABITS; habit++)
    {
      g_auto (Fixture) f = fixture_open ();
      guint n_rounds = 0;

      g_rand_set_seed (f.all->rand, 2);
      fixture_start (&f, RPS_MODE_TUG_OF_WAR, 5, rps_habit_get_id (habit));
      while (!rps_match_was_helped (fixture_get_match (&f)) &&
             rps_match_get_winner (fixture_get_match (&f)) != RPS_SIDE_FIRST)
        {
          if (rps_match_is_over (fixture_get_match (&f)))
            rps_session_start_rematch (f.session);
          fixture_throw (&f, "S ");
          g_assert_cmpuint (++n_rounds, <=, 25);
        }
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
  g_test_add_func ("/characters/each-picture-of-a-habit-is-true",
                   test_each_picture_of_a_habit_is_true);
  g_test_add_func ("/characters/hints-and-the-confession-have-pictures",
                   test_hints_and_the_confession_have_pictures);
  g_test_add_func ("/characters/a-child-who-follows-the-pictures-gets-to-an-end",
                   test_a_child_who_follows_the_pictures_gets_to_an_end);
  g_test_add_func ("/characters/only-the-nine-help-and-only-the-stuck",
                   test_only_the_nine_help_and_only_the_stuck);
  g_test_add_func ("/characters/a-masters-sign-is-spoken-and-outlasts-a-restart",
                   test_a_masters_sign_is_spoken_and_outlasts_a_restart);
  g_test_add_func ("/characters/bluffer-owns-up-to-each-lie", test_bluffer_owns_up_to_each_lie);
  g_test_add_func ("/characters/seesaws-picture-has-its-own-two-throws",
                   test_seesaws_picture_has_its_own_two_throws);
  g_test_add_func ("/characters/the-pictures-of-the-tricks", test_the_pictures_of_the_tricks);
  g_test_add_func ("/characters/each-of-the-nine-helps-a-child-who-throws-only-scissors",
                   test_each_of_the_nine_helps_a_child_who_throws_only_scissors);

  return g_test_run ();
}
