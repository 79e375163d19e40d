#include "core/opponents/ladder.h"
#include "script.h"

#define FIVE_WINS "PR PR PR PR PR"

/* A match that has not ended by itself is finished. */
static RpsMatch *
play_against (const char *opponent, RpsMode mode, guint length, const char *rounds)
{
  RpsSetup setup = setup_for (mode, length, opponent);
  RpsMatch *match = rps_match_new (&setup);

  play_more (match, rounds);
  rps_match_finish (match);

  return match;
}

static guint
count_stars (const char *opponent, RpsMode mode, guint length, const char *rounds)
{
  g_autoptr (RpsMatch) match = play_against (opponent, mode, length, rounds);

  return rps_ladder_count_stars (match);
}

static void
beat (RpsLadder *ladder, const char *opponent, const char *rounds)
{
  g_autoptr (RpsMatch) match = play_against (opponent, RPS_MODE_TUG_OF_WAR, 5, rounds);

  rps_ladder_add (ladder, match);
}

static const char *
get_next (const RpsLadder *ladder, const char *id)
{
  const RpsOpponentKind *next = rps_ladder_get_next (ladder, rps_opponent_kind_from_id (id));

  return next != NULL ? rps_opponent_kind_get_id (next) : NULL;
}

static void
test_stars_go_by_the_share_of_rounds_won (void)
{
  g_assert_cmpuint (count_stars ("lucky", RPS_MODE_ROUNDS, 8, "PR PR PR PR PR PR RR SR"), ==, 3);
  g_assert_cmpuint (count_stars ("lucky", RPS_MODE_ROUNDS, 8, "PR PR PR PR PR RR RR SR"), ==, 2);
  g_assert_cmpuint (count_stars ("lucky", RPS_MODE_ROUNDS, 8, "PR PR PR PR RR RR RR SR"), ==, 2);
  g_assert_cmpuint (count_stars ("lucky", RPS_MODE_ROUNDS, 8, "PR PR PR RR RR RR RR SR"), ==, 1);
  g_assert_cmpuint (count_stars ("lucky", RPS_MODE_ROUNDS, 8, "PR PR PR PR SR SR SR SR"), ==, 0);
}

static void
test_a_short_match_earns_none (void)
{
  g_assert_cmpuint (count_stars ("rock", RPS_MODE_DECIDER, 0, "RR RR RR RR RR PR"), ==, 0);
  g_assert_cmpuint (count_stars ("rock", RPS_MODE_TUG_OF_WAR, 4, "SR " FIVE_WINS), ==, 0);
  g_assert_cmpuint (count_stars ("rock", RPS_MODE_BEST_OF, 7, "RR PR PR PR PR"), ==, 0);
  g_assert_cmpuint (count_stars ("rock", RPS_MODE_FREE_PLAY, 0, "SR " FIVE_WINS), ==, 0);

  g_assert_cmpuint (count_stars ("rock", RPS_MODE_TUG_OF_WAR, 5, FIVE_WINS), ==, 3);
  g_assert_cmpuint (count_stars ("rock", RPS_MODE_BEST_OF, 9, FIVE_WINS), ==, 3);
  g_assert_cmpuint (count_stars ("rock", RPS_MODE_FREE_PLAY, 0, FIVE_WINS), ==, 3);
}

static void
test_chance_friends_and_early_finishes_earn_none (void)
{
  g_assert_cmpuint (count_stars ("random", RPS_MODE_TUG_OF_WAR, 5, FIVE_WINS), ==, 0);
  g_assert_cmpuint (count_stars (NULL, RPS_MODE_TUG_OF_WAR, 5, FIVE_WINS), ==, 0);
  g_assert_cmpuint (count_stars ("rock", RPS_MODE_TUG_OF_WAR, 6, FIVE_WINS), ==, 0);
}

static void
test_the_best_win_stands (void)
{
  RpsLadder ladder = { 0 };

  beat (&ladder, "rock", "RR RR " FIVE_WINS);
  g_assert_cmpuint (ladder.stars[0], ==, 2);
  beat (&ladder, "rock", FIVE_WINS);
  beat (&ladder, "rock", "RR RR " FIVE_WINS);
  g_assert_cmpuint (ladder.stars[0], ==, 3);
}

static void
test_next_leads_up_to_both_crowns (void)
{
  g_autoptr (GString) met = g_string_new (NULL);
  RpsLadder ladder = { 0 };

  for (const char *id = "rock"; id != NULL; id = get_next (&ladder, id))
    {
      beat (&ladder, id, FIVE_WINS);
      g_string_append_printf (met, "%s%s%s ", id,
                              rps_ladder_has_crown (&ladder, RPS_CROWN_FIRST) ? "*" : "",
                              rps_ladder_has_crown (&ladder, RPS_CROWN_GRAND) ? "*" : "");
    }

  g_assert_cmpstr (met->str, ==,
                   "rock climber slider doormat copycat avenger seesaw echo lucky stubborn habit "
                   "mind-reader* chameleon* bluffer* hustler** ");
}

static void
test_next_goes_back_for_what_a_crown_lacks (void)
{
  RpsLadder ladder = { 0 };

  beat (&ladder, "climber", FIVE_WINS);
  g_assert_cmpstr (get_next (&ladder, "mind-reader"), ==, "slider");

  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    ladder.stars[i] = rps_opponent_kind_is_master (rps_opponent_kind_at (i)) ? 2 : 1;
  beat (&ladder, "chameleon", FIVE_WINS);
  g_assert_true (rps_ladder_has_crown (&ladder, RPS_CROWN_FIRST));
  g_assert_false (rps_ladder_has_crown (&ladder, RPS_CROWN_GRAND));
  g_assert_cmpstr (get_next (&ladder, "hustler"), ==, "bluffer");
}

static void
test_help_leaves_one_star (void)
{
  g_autoptr (RpsMatch) match = play_against ("climber", RPS_MODE_TUG_OF_WAR, 5, FIVE_WINS);

  rps_match_help (match);
  g_assert_cmpuint (rps_ladder_count_stars (match), ==, 1);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/ladder/stars-go-by-the-share-of-rounds-won",
                   test_stars_go_by_the_share_of_rounds_won);
  g_test_add_func ("/ladder/a-short-match-earns-none", test_a_short_match_earns_none);
  g_test_add_func ("/ladder/chance-friends-and-early-finishes-earn-none",
                   test_chance_friends_and_early_finishes_earn_none);
  g_test_add_func ("/ladder/the-best-win-stands", test_the_best_win_stands);
  g_test_add_func ("/ladder/next-leads-up-to-both-crowns", test_next_leads_up_to_both_crowns);
  g_test_add_func ("/ladder/next-goes-back-for-what-a-crown-lacks",
                   test_next_goes_back_for_what_a_crown_lacks);
  g_test_add_func ("/ladder/help-leaves-one-star", test_help_leaves_one_star);

  return g_test_run ();
}
