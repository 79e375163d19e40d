/* The real roshambo-arena, run by the shell as $ARENA. */

#include <glib.h>
#include <sys/wait.h>

static void
assert_says (const char *command, int expected_status, const char *pattern)
{
  const char *argv[] = { "/bin/sh", "-c", command, NULL };
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int status;

  g_assert_true (
      g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &out, &err, &status, NULL));
  g_test_message ("%s%s", out, err);
  g_assert_true (WIFEXITED (status));
  g_assert_cmpint (WEXITSTATUS (status), ==, expected_status);
  g_assert_true (g_pattern_match_simple (pattern, expected_status == 0 ? out : err));
}

static void
assert_program_fails (const char *program, const char *pattern)
{
  g_autofree char *command =
      g_strdup_printf ("\"$ARENA\" match rock 'exec:%s' --patience 1", program);

  assert_says (command, 1, pattern);
}

static void
test_a_program_hears_its_own_throw_first (void)
{
  assert_says (
      "\"$ARENA\" match 'exec:while read own other; do [ $own = P ] && echo S || echo P; done' rock --rounds 5 --games 2",
      0, "*wins - losses: +1.0, standard error 0.0\nMicroseconds*");
}

static void
test_it_can_play_its_own_server (void)
{
  assert_says (
      "\"$ARENA\" match 'exec:\"$ARENA\" serve mind-reader --seed 1' rock --rounds 100 --games 2",
      0, "*losses: +9?.?,*");
}

static void
test_serving (void)
{
  assert_says ("printf 'new\\r\\nr p\\nnew\\n' | \"$ARENA\" serve rock", 0, "R\nR\nR\n");
  assert_says ("printf 'new\\nR\\n' | \"$ARENA\" serve rock", 1, "*line 2: expected*\"R\"\n");
  assert_says ("echo R P | \"$ARENA\" serve rock", 1, "*line 1: *begin with \"new\"\n");
}

static void
test_replaying (void)
{
  assert_says ("printf 'SSSP RRRR\\nRS PP\\n' | \"$ARENA\" replay rock /dev/stdin", 0,
               "*Edge: +50.0, standard error 0.0\nEdge in the first 20 rounds: +50.0*");
}

static void
test_remembering_pays_against_a_steady_player (void)
{
  assert_says ("printf '%020d %0140d' 0 0 | sed 's/0/R/21g; s/0/RRPSPSS/g' | "
               "\"$ARENA\" revisit mind-reader /dev/stdin --seed 1",
               0, "*earlier visit: +??.?\n*");
}

static void
test_fitting (void)
{
  assert_says ("yes RPS SSP | head -n 5 | \"$ARENA\" fit /dev/stdin", 0,
               "/* Made by `roshambo-arena fit stdin`. Do not edit. */\n"
               "*rps_network_of_people*");
  assert_says (
      "yes RR PP | head -n 3 | { printf 'RP SS\\nSS RP\\nR R\\n' | \"$ARENA\" fit /dev/stdin /dev/fd/3; } 3<&0 2>&1",
      0,
      "*stdin, cross-validated*pairs 2)\nEdge: *3, fitted on the other files*pairs 3)*cannot react*");
  assert_says (
      "yes $(printf '%020d %019d1' 0 0 | tr 01 RP) | head -n 5 | \"$ARENA\" fit /dev/stdin 2>&1", 0,
      "*long games together*pairs 5)\nEdge in the first 6 rounds: +100.0, *");
  assert_says ("\"$ARENA\" fit", 1, "*expected \"fit FILE...\"*");
  assert_says ("echo R P | \"$ARENA\" fit /dev/stdin /no/such/file", 1, "*/no/such/file*");
}

/* Five games, of which two are one pair's. */
static void
test_fitting_needs_someone_for_each_fold (void)
{
  assert_says ("printf 'R P\\nP R\\nS R\\nS R\\nS R\\n' | \"$ARENA\" fit /dev/stdin", 1,
               "roshambo-arena: cross-validation needs at least 5 people or pairs, but got 4\n");
}

static void
test_a_result_that_cannot_be_written_is_a_failure (void)
{
  assert_says ("yes R P | head -n 5 | \"$ARENA\" fit /dev/stdin >/dev/full", 1,
               "*could not write to standard output\n");
  assert_says ("\"$ARENA\" match rock rock >/dev/full", 1, "*could not write to standard output\n");
}

static void
test_a_bad_program_is_explained (void)
{
  assert_program_fails ("read line; echo R; exit 3", "*game 1, round 2: it ended with status 3\n");
  assert_program_fails ("kill -9 $$", "*it was killed*");
  assert_program_fails ("sleep 600", "*no answer in 1 s*");
  assert_program_fails ("printf R; sleep 600", "*no answer in 1 s*");
  assert_program_fails ("exec >&-; sleep 600", "*it closed its output\n");
  assert_program_fails ("echo rock", "*expected R, P or S, but got \"rock\"\n");
  assert_program_fails ("cat /dev/zero", "*expected R, P or S*");
  assert_program_fails ("yes R", "*more than one line\n");
  assert_program_fails ("", "*a command must follow*");
}

/* A program that survived would hold the pipe to cat open, and the test would time out. */
static void
test_a_program_ends_with_the_arena (void)
{
  assert_says (
      "\"$ARENA\" match rock 'exec:read line; kill $PPID; sleep 600' 2>&1 | cat; echo ended", 0,
      "*ended\n");
}

/* As above, a child that survived would hold the pipe open. */
static void
test_a_programs_children_end_with_the_match (void)
{
  assert_says ("\"$ARENA\" match rock 'exec:sleep 600 & echo R' --rounds 1 --games 1 2>&1 | cat", 0,
               "*wins - losses*");
}

static void
test_bad_arguments_are_explained (void)
{
  assert_says ("\"$ARENA\"", 1, "*match A B*");
  assert_says ("\"$ARENA\" match rock", 1, "*expected \"match A B\"*");
  assert_says ("\"$ARENA\" match rock hal", 1, "*\"hal\"*mind-reader*");
  assert_says ("\"$ARENA\" match rock rock --games 0", 1, "*--games*from 1*");
  assert_says ("\"$ARENA\" serve rock --games 2", 1, "*are for \"match\"*");
  assert_says ("\"$ARENA\" replay rock /no/such/file", 1, "*/no/such/file*");
}

/* Lines 4 to 12 have the habits at equal slips. */
static void
test_the_row_is_in_the_order_that_a_learner_finds (void)
{
  assert_says ("\"$ARENA\" ladder --seed 1 | sed -n 4,12p | sort -k 2 -r | cut -d : -f 1 | xargs",
               0, "climber slider doormat copycat avenger seesaw echo lucky stubborn\n");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/arena/a-program-hears-its-own-throw-first",
                   test_a_program_hears_its_own_throw_first);
  g_test_add_func ("/arena/it-can-play-its-own-server", test_it_can_play_its_own_server);
  g_test_add_func ("/arena/serving", test_serving);
  g_test_add_func ("/arena/replaying", test_replaying);
  g_test_add_func ("/arena/remembering-pays-against-a-steady-player",
                   test_remembering_pays_against_a_steady_player);
  g_test_add_func ("/arena/fitting", test_fitting);
  g_test_add_func ("/arena/fitting-needs-someone-for-each-fold",
                   test_fitting_needs_someone_for_each_fold);
  g_test_add_func ("/arena/a-result-that-cannot-be-written-is-a-failure",
                   test_a_result_that_cannot_be_written_is_a_failure);
  g_test_add_func ("/arena/a-bad-program-is-explained", test_a_bad_program_is_explained);
  g_test_add_func ("/arena/a-program-ends-with-the-arena", test_a_program_ends_with_the_arena);
  g_test_add_func ("/arena/a-programs-children-end-with-the-match",
                   test_a_programs_children_end_with_the_match);
  g_test_add_func ("/arena/bad-arguments-are-explained", test_bad_arguments_are_explained);
  g_test_add_func ("/arena/the-row-is-in-the-order-that-a-learner-finds",
                   test_the_row_is_in_the_order_that_a_learner_finds);

  return g_test_run ();
}
