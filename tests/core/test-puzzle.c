#include "core/opponents/puzzle.h"
#include "script.h"

#define N RPS_N_THROWS

/* Ten years, from a Monday. */
#define FIRST_DAY 20261228
#define N_DAYS 3654

typedef RpsThrow (*Way) (RpsRound last, guint a, guint b);

static const RpsPuzzle *
get_puzzles (void)
{
  static RpsPuzzle puzzles[N_DAYS];

  for (int i = 0; i < N_DAYS && puzzles[N_DAYS - 1].n_replies == 0; i++)
    puzzles[i] = rps_puzzle_for_day (rps_day_add (FIRST_DAY, i));

  return puzzles;
}

/* What it throws after opening with rock, against one long and varied game. */
static char *
dup_signature (RpsPuzzle puzzle)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GString *throws = g_string_new (NULL);
  RpsRound round = { 0 };

  puzzle.opening = RPS_THROW_ROCK;
  for (guint i = 0; i < 100; i++)
    {
      round =
          (RpsRound){ { g_rand_int_range (rand, 0, N), rps_puzzle_prescribe (&puzzle, i, round) } };
      g_string_append_c (throws, rps_throw_get_letter (round.throws[RPS_SIDE_SECOND]));
    }

  return g_string_free (throws, FALSE);
}

static RpsThrow
cycle (RpsRound last, guint step, guint unused)
{
  return (last.throws[RPS_SIDE_FIRST] + step) % N;
}

static RpsThrow
answer (RpsRound last, guint step, guint unused)
{
  return (last.throws[RPS_SIDE_SECOND] + step) % N;
}

static RpsThrow
stay_after_a_win (RpsRound last, guint after_tie, guint after_loss)
{
  const guint steps[] = { [RPS_SIDE_SECOND] = after_loss, [RPS_SIDE_NEITHER] = after_tie };

  return (last.throws[RPS_SIDE_FIRST] + steps[rps_round_get_winner (last)]) % N;
}

static guint
score_way (const RpsPuzzle *puzzle, Way way, RpsThrow opening, guint a, guint b)
{
  RpsRound round = { 0 };
  guint score = 0;

  for (guint i = 0; i < RPS_PUZZLE_ROUNDS; i++)
    {
      round = (RpsRound){ { i == 0 ? opening : way (round, a, b),
                            rps_puzzle_prescribe (puzzle, i, round) } };
      score += rps_round_get_winner (round) == RPS_SIDE_FIRST;
    }

  return score;
}

static void
test_the_family_has_at_least_300_habits (void)
{
  g_autoptr (GHashTable) habits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < N_DAYS; i++)
    g_hash_table_add (habits, dup_signature (get_puzzles ()[i]));

  g_test_message ("%u habits", g_hash_table_size (habits));
  g_assert_cmpuint (g_hash_table_size (habits), >=, 300);
}

/* A cycle with no step is one throw. */
static void
test_no_mindless_way_scores_over_11 (void)
{
  static const Way ways[] = { cycle, answer, stay_after_a_win };

  for (guint day = 0; day < N_DAYS; day++)
    for (guint w = 0; w < G_N_ELEMENTS (ways); w++)
      for (guint i = 0; i < N * N * N; i++)
        g_assert_cmpuint (score_way (&get_puzzles ()[day], ways[w], i % N, i / N % N, i / N / N),
                          <=, 11);
}

static void
test_a_solver_scores_14_and_does_best_on_mondays (void)
{

  double means[7] = { 0 };

  for (guint day = 0; day < N_DAYS; day++)
    {
      RpsSolution solution = rps_puzzle_solve (&get_puzzles ()[day]);

      g_assert_cmpuint (solution.score, >=, 14);
      g_assert_cmpuint (solution.score, >=, RPS_PUZZLE_ROUNDS + 1 - solution.par);
      g_assert_cmpuint (solution.par, >=, 6);
      g_assert_cmpuint (solution.par, <=, 13);
      means[day % 7] += solution.score * 7.0 / N_DAYS;
    }

  for (guint i = 0; i < 7; i++)
    {
      g_test_message ("Weekday %u: %.2f", i + 1, means[i]);
      g_assert_cmpfloat (means[i], <=, means[0]);
      g_assert_cmpfloat (means[i], >=, means[6]);
    }
  g_assert_cmpfloat (means[0], >, means[6] + 1);
}

static void
test_no_habit_comes_again_within_14_weeks (void)
{
  for (guint day = 0; day < N_DAYS; day++)
    for (guint later = day + 1; later < MIN (day + 14 * 7, N_DAYS); later++)
      g_assert_true (memcmp (&get_puzzles ()[day], &get_puzzles ()[later],
                             offsetof (RpsPuzzle, opening)) != 0);
}

/* If this fails, put the puzzles back as they were. People have played them. */
static void
test_no_days_puzzle_ever_changes (void)
{
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA1);

  for (guint i = 0; i < N_DAYS; i++)
    {
      g_autofree char *signature = dup_signature (get_puzzles ()[i]);

      signature[0] = rps_throw_get_letter (get_puzzles ()[i].opening);
      g_checksum_update (digest, (const guchar *) signature, -1);
    }

  g_assert_cmpstr (g_checksum_get_string (digest), ==, "872b5bb6bf32312b84eab258a933097e617c169b");
}

static void
test_only_its_own_rules_make_a_puzzle (void)
{
  RpsPlayer ann = rps_player_person ("Ann", 0);
  RpsSetup setup = rps_setup_for_puzzle (&ann, FIRST_DAY);
  RpsSetup wrong[] = { setup, setup, setup };

  wrong[0].seed = 20260230;
  wrong[1].length = 21;
  wrong[2].n_throws = RPS_MAX_THROWS;

  g_assert_true (rps_setup_is_valid (&setup));
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (rps_setup_is_valid (&wrong[i]));
}

static void
test_days_are_read_in_one_form (void)
{
  static const char *const wrong[] = { "",           "2026-2-3",   "2026-02-30",   "2026-13-01",
                                       "0000-01-01", "27.12.2026", "2026-12-27\n", "\xff" };

  g_assert_cmpuint (rps_day_from_text ("2028-02-29"), ==, 20280229);
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_cmpuint (rps_day_from_text (wrong[i]), ==, 0);

  g_assert_cmpuint (rps_day_add (20270101, -1), ==, 20261231);
  g_assert_cmpuint (rps_day_add (10101, -1), ==, 0);
  g_assert_cmpuint (rps_day_add (99991231, 1), ==, 0);
}

static guint
get_solving (const char *rounds)
{
  g_autoptr (RpsMatch) match = play (RPS_MODE_ROUNDS, RPS_PUZZLE_ROUNDS, rounds);

  return rps_moment_get_solving (&(RpsMoment){ match, rps_match_get_n_rounds (match) });
}

static void
test_the_first_run_of_six_solves_it (void)
{
  g_assert_cmpuint (get_solving ("PR PR PR PR PR"), ==, 0);
  g_assert_cmpuint (get_solving ("PR PR PR PR PR PR"), ==, 1);
  g_assert_cmpuint (get_solving ("PR PR PR PR PR RR PR PR PR PR PR SR"), ==, 0);
  g_assert_cmpuint (get_solving ("PR SR PR PR PR PR PR PR PR RR PR PR PR PR PR PR"), ==, 3);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/puzzle/the-family-has-at-least-300-habits",
                   test_the_family_has_at_least_300_habits);
  g_test_add_func ("/puzzle/no-mindless-way-scores-over-11", test_no_mindless_way_scores_over_11);
  g_test_add_func ("/puzzle/a-solver-scores-14-and-does-best-on-mondays",
                   test_a_solver_scores_14_and_does_best_on_mondays);
  g_test_add_func ("/puzzle/no-habit-comes-again-within-14-weeks",
                   test_no_habit_comes_again_within_14_weeks);
  g_test_add_func ("/puzzle/no-days-puzzle-ever-changes", test_no_days_puzzle_ever_changes);
  g_test_add_func ("/puzzle/only-its-own-rules-make-a-puzzle",
                   test_only_its_own_rules_make_a_puzzle);
  g_test_add_func ("/puzzle/days-are-read-in-one-form", test_days_are_read_in_one_form);
  g_test_add_func ("/puzzle/the-first-run-of-six-solves-it", test_the_first_run_of_six_solves_it);

  return g_test_run ();
}
