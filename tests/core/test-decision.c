#include <math.h>

#include "core/decision.h"

static RpsDecision
begin (RpsGoal goal, guint n_people, guint n_throws)
{
  RpsDecision decision = { goal, n_throws };

  /* The rule does not look at names. */
  decision.roster.len = n_people;

  return decision;
}

/* A letter for each person, and "-" for exactly those who do not throw. */
static void
play (RpsDecision *decision, const char *letters)
{
  RpsThrow throws[RPS_ROSTER_MOST];

  for (guint person = 0; person < decision->roster.len; person++)
    g_assert_cmpint (rps_throw_from_letter (letters[person], decision->n_throws, &throws[person]),
                     ==, rps_decision_must_throw (decision, person));
  rps_decision_play (decision, throws);
}

static void
throw_at_random (GRand *rand, const RpsDecision *decision, RpsThrow *throws)
{
  for (guint person = 0; person < decision->roster.len; person++)
    throws[person] = g_rand_int_range (rand, 0, decision->n_throws);
}

static void
play_out (RpsDecision *decision, GRand *rand)
{
  RpsThrow throws[RPS_ROSTER_MOST];

  while (!rps_decision_is_over (decision))
    {
      g_assert_cmpuint (decision->n_rounds, <, 100);
      throw_at_random (rand, decision, throws);
      rps_decision_play (decision, throws);
    }
}

static void
test_the_lowest_scores_throw_again_for_a_loser (void)
{
  RpsDecision decision = begin (RPS_GOAL_LOSER, 8, 3);

  play (&decision, "PRPSRRPR");
  g_assert_cmpint (rps_hand_get_score (&decision.hands[0]), ==, 3);
  g_assert_cmpint (rps_hand_get_score (&decision.hands[1]), ==, -2);
  g_assert_cmpint (rps_hand_get_score (&decision.hands[3]), ==, -1);

  play (&decision, "-R--RR-R");
  play (&decision, "-P--PR-P");
  g_assert_true (rps_decision_is_over (&decision));
  for (guint person = 0; person < 8; person++)
    g_assert_cmpint (rps_decision_has_chosen (&decision, person), ==, person == 5);
}

static void
test_different_throws_can_be_level (void)
{
  RpsDecision decision = begin (RPS_GOAL_WINNER, 3, 3);

  play (&decision, "RPS");
  play (&decision, "RRS");
  play (&decision, "SR-");
  g_assert_true (rps_decision_has_chosen (&decision, 1));
}

static void
test_all_level_ranks_throw_at_once_for_an_order (void)
{
  RpsDecision decision = begin (RPS_GOAL_ORDER, 4, 3);
  guint people[4];

  play (&decision, "RPRP");
  play (&decision, "RPPS");
  g_assert_cmpuint (decision.n_contests, ==, 2);
  g_assert_cmpuint (decision.hands[3].n_beaten, ==, 1);
  g_assert_true (rps_decision_is_over (&decision));
  g_assert_cmpuint (rps_decision_sort (&decision, people), ==, 4);
  g_assert_cmpmem (people, sizeof people, ((guint[]){ 3, 1, 2, 0 }), sizeof people);
}

static void
test_someone_who_leaves_does_not_count (void)
{
  RpsDecision decision = begin (RPS_GOAL_LOSER, 4, 3);

  decision.has_left[0] = TRUE;
  play (&decision, "-PRR");
  g_assert_cmpint (rps_hand_get_score (&decision.hands[1]), ==, 2);

  decision.has_left[3] = TRUE;
  g_assert_true (rps_decision_is_over (&decision));
  g_assert_true (rps_decision_has_chosen (&decision, 2));
  g_assert_false (rps_decision_has_chosen (&decision, 3));
}

static void
test_for_two_it_is_the_ordinary_game (void)
{
  for (RpsGoal goal = 0; goal < RPS_N_GOALS; goal++)
    for (RpsThrow first = 0; first < RPS_MAX_THROWS; first++)
      for (RpsThrow second = 0; second < RPS_MAX_THROWS; second++)
        {
          RpsDecision decision = begin (goal, 2, RPS_MAX_THROWS);

          rps_decision_play (&decision, (RpsThrow[]){ first, second });
          g_assert_cmpint (rps_decision_is_over (&decision), ==, first != second);
          g_assert_cmpint (rps_decision_has_chosen (&decision, goal == RPS_GOAL_LOSER), ==,
                           rps_throw_beats (first, second));
        }
}

static void
test_it_ends_with_what_was_sought (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 2 * RPS_N_GOALS * 33; i++)
    {
      RpsDecision decision = begin (i % RPS_N_GOALS, 2 + i / 2, i % 2 == 0 ? 3 : 5);
      guint people[RPS_ROSTER_MOST];

      play_out (&decision, rand);
      g_assert_cmpuint (rps_decision_sort (&decision, people), ==, decision.roster.len);
      for (guint place = 0; place < decision.roster.len; place++)
        {
          g_assert_cmpint (rps_decision_has_chosen (&decision, people[place]), ==, place == 0);
          if (decision.goal == RPS_GOAL_ORDER)
            g_assert_cmpuint (rps_decision_get_place (&decision, people[place]), ==, place);
        }
    }
}

/* If people take their throws to any other place in the list, their results go with them. */
static void
test_no_place_in_the_list_has_an_advantage (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 300; i++)
    {
      guint n_people = g_rand_int_range (rand, 2, 20);
      RpsDecision decision = begin (i % RPS_N_GOALS, n_people, i % 2 == 0 ? 3 : 5);
      RpsDecision shuffled = decision;
      guint moved_to[RPS_ROSTER_MOST] = { 0 };

      for (guint person = 0; person < n_people; person++)
        {
          guint other = g_rand_int_range (rand, 0, person + 1);

          moved_to[person] = moved_to[other];
          moved_to[other] = person;
        }

      while (!rps_decision_is_over (&decision))
        {
          RpsThrow throws[RPS_ROSTER_MOST] = { 0 };
          RpsThrow moved[RPS_ROSTER_MOST];

          throw_at_random (rand, &decision, throws);
          for (guint person = 0; person < n_people; person++)
            moved[moved_to[person]] = throws[person];
          rps_decision_play (&decision, throws);
          rps_decision_play (&shuffled, moved);

          for (guint person = 0; person < n_people; person++)
            g_assert_cmpuint (rps_decision_get_place (&decision, person), ==,
                              rps_decision_get_place (&shuffled, moved_to[person]));
        }
    }
}

/* The table in docs/groups.md. With "-m slow", this prints its figures. */
static void
test_it_takes_few_rounds (void)
{
  static const guint sizes[] = { 2, 5, 10, 30, 100 };
  static const double expected[RPS_N_GOALS][G_N_ELEMENTS (sizes)] = {
    { 1.5, 2.2, 2.8, 4.0, 5.0 },
    { 1.5, 2.2, 2.8, 4.0, 5.0 },
    { 1.5, 3.6, 5.1, 7.7, 10.0 },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (RpsGoal goal = 0; goal < RPS_N_GOALS; goal++)
    for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
      {
        guint n_runs = g_test_slow () ? 20000 : 10000 / sizes[i];
        double mean = 0;

        for (guint run = 0; run < n_runs; run++)
          {
            RpsDecision decision = begin (goal, sizes[i], 3);

            play_out (&decision, rand);
            mean += (double) decision.n_rounds / n_runs;
          }

        /* The table's rounding, and three standard errors. */
        g_test_message ("%s of %u: %.2f", rps_goal_get_id (goal), sizes[i], mean);
        g_assert_cmpfloat_with_epsilon (mean, expected[goal][i], 0.05 + 3 * 1.5 / sqrt (n_runs));
      }
}

static void
test_a_question_is_cleaned_and_has_a_limit (void)
{
  g_autofree char *too_long = g_strnfill (101, '?');
  RpsQuestion question;

  g_assert_true (rps_question_set (&question, too_long + 1));
  g_assert_true (rps_question_set (&question, " Who\ncooks? "));
  g_assert_false (rps_question_set (&question, too_long));
  g_assert_cmpstr (question.text, ==, "Who cooks?");
}

static void
test_a_goal_is_known_by_its_id (void)
{
  RpsGoal goal;

  g_assert_false (rps_goal_from_id ("tournament", &goal));
  g_assert_true (rps_goal_from_id ("loser", &goal));
  g_assert_cmpint (goal, ==, RPS_GOAL_LOSER);
}

static void
test_decisions_differ_by_goal_throws_and_who_has_left (void)
{
  RpsDecision one = begin (RPS_GOAL_LOSER, 3, 3);
  RpsDecision other = begin (RPS_GOAL_WINNER, 3, 3);

  g_assert_false (rps_decision_equal (&one, &other));
  other = one;
  g_assert_true (rps_decision_equal (&one, &other));
  other.has_left[1] = TRUE;
  g_assert_false (rps_decision_equal (&one, &other));

  other = one;
  play (&one, "RRR");
  play (&other, "PPP");
  g_assert_false (rps_decision_equal (&one, &other));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/decision/the-lowest-scores-throw-again-for-a-loser",
                   test_the_lowest_scores_throw_again_for_a_loser);
  g_test_add_func ("/decision/different-throws-can-be-level", test_different_throws_can_be_level);
  g_test_add_func ("/decision/all-level-ranks-throw-at-once-for-an-order",
                   test_all_level_ranks_throw_at_once_for_an_order);
  g_test_add_func ("/decision/someone-who-leaves-does-not-count",
                   test_someone_who_leaves_does_not_count);
  g_test_add_func ("/decision/for-two-it-is-the-ordinary-game",
                   test_for_two_it_is_the_ordinary_game);
  g_test_add_func ("/decision/it-ends-with-what-was-sought", test_it_ends_with_what_was_sought);
  g_test_add_func ("/decision/no-place-in-the-list-has-an-advantage",
                   test_no_place_in_the_list_has_an_advantage);
  g_test_add_func ("/decision/it-takes-few-rounds", test_it_takes_few_rounds);
  g_test_add_func ("/decision/a-question-is-cleaned-and-has-a-limit",
                   test_a_question_is_cleaned_and_has_a_limit);
  g_test_add_func ("/decision/decisions-differ-by-goal-throws-and-who-has-left",
                   test_decisions_differ_by_goal_throws_and_who_has_left);
  g_test_add_func ("/decision/a-goal-is-known-by-its-id", test_a_goal_is_known_by_its_id);

  return g_test_run ();
}
