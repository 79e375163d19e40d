/* A child saves rounds and reports each, until it is killed. */

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "shelf.h"
#include "store/sql.h"

#define N_KILLS 200
#define N_MIGRATIONS 20
#define KILLS_PER_FILE 10

static G_NORETURN void
write_for_ever (const char *path, int reports)
{
  for (;;)
    {
      g_autoptr (RpsMatch) match = play (RPS_MODE_ROUNDS, 5, "");
      g_autoptr (RpsEntry) entry = rps_entry_new (match, STARTED);

      while (!rps_match_is_over (match))
        {
          play_more (match, "PR");
          shelf_save (path, entry, NULL);
          g_assert_cmpint (write (reports, "+", 1), ==, 1);
        }
    }
}

/* Returns how many rounds were reported as saved. */
static guint
write_and_kill (const char *path, guint n_awaited, guint microseconds)
{
  guint n_reported = 0;
  int reports[2];
  int status;
  pid_t child;
  char report;

  g_assert_no_errno (pipe (reports));
  child = fork ();
  g_assert_no_errno (child);
  if (child == 0)
    write_for_ever (path, reports[1]);
  close (reports[1]);

  while (n_reported < n_awaited && read (reports[0], &report, 1) == 1)
    n_reported++;
  g_usleep (microseconds);
  kill (child, SIGKILL);
  waitpid (child, &status, 0);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);

  while (read (reports[0], &report, 1) == 1)
    n_reported++;
  close (reports[0]);

  return n_reported;
}

static guint
count_sound_rounds (const char *path)
{
  g_autofree char *matches = shelf_describe (path);
  g_autoptr (RpsStore) store = shelf_open (path);

  g_assert_null (strchr (matches, '?'));
  g_assert_cmpint (
      rps_sql_run (store, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", ""), ==, 1);

  return rps_sql_run (store, "SELECT sum(length(rounds)) / 2 FROM matches", "");
}

static void
test_no_reported_round_is_lost (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint file = 0; file < N_KILLS / KILLS_PER_FILE; file++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();
      guint n_stored = 0;

      /* The first kill may come while the file is being made. */
      for (guint i = 0; i < KILLS_PER_FILE; i++)
        {
          guint least = n_stored + write_and_kill (path, i > 0, g_rand_int_range (rand, 0, 6000));

          n_stored = count_sound_rounds (path);
          g_assert_cmpuint (n_stored, >=, least);
          g_assert_cmpuint (n_stored, <=, least + 1);
        }
    }
}

/* The kills are spread over the time that one whole migration takes. */
static void
test_a_migration_loses_nothing (void)
{
  gint64 duration = 0;

  for (guint i = 0; i <= N_MIGRATIONS; i++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();
      gint64 start;
      pid_t child;

      shelf_make_old (
          path, 2,
          "WITH RECURSIVE n (i) AS (SELECT 4 UNION ALL SELECT i + 1 FROM n WHERE i < 500) "
          "INSERT INTO matches SELECT i, i, 'decider', 0, 3, 0, 1, 2, NULL, NULL, 'first', 1, NULL FROM n;"
          "INSERT INTO rounds SELECT id, 1, 'PR' FROM matches WHERE id > 3");

      start = g_get_monotonic_time ();
      child = fork ();
      g_assert_no_errno (child);
      if (child == 0)
        _exit (shelf_open (path) == NULL);

      g_usleep (duration * i / N_MIGRATIONS);
      if (i > 0)
        kill (child, SIGKILL);
      waitpid (child, NULL, 0);
      duration = i == 0 ? g_get_monotonic_time () - start : duration;

      g_assert_cmpuint (count_sound_rounds (path), ==, 501);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/kill/no-reported-round-is-lost", test_no_reported_round_is_lost);
  g_test_add_func ("/kill/a-migration-loses-nothing", test_a_migration_loses_nothing);

  return g_test_run ();
}
