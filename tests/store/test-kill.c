/* A child process works on a history, and dies by SIGKILL just before or just after one of the
 * system calls with which SQLite changes a file. So every kill lands in mid-work, however fast or
 * busy the machine is. "-m slow" makes 1,000 kills, with a new seed: see build-aux/kills. */

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "shelf.h"
#include "store/sql.h"
#include "store/transfer/import.h"

#define KILLS_IN_PLAY 200
#define KILLS_PER_FILE 10

/* Enough to make the file and play into a second match. */
#define STEPS_IN_PLAY 400

typedef struct
{
  const char *name;
  guint n_kills;
  guint old_version; /* for a migration */
  gboolean has_wal;
  RpsEditKind kind; /* for an edit */
  gboolean is_undo;
} Job;

static const Job jobs[] = {
  { "migration-from-1", 50, .old_version = 1 },
  { "migration-from-2", 50, .old_version = 2 },
  { "migration-with-a-wal", 100, .old_version = 2, .has_wal = TRUE },
  { "migration-from-3", 100, .old_version = 3 },
  { "import", 120, .kind = RPS_EDIT_IMPORT },
  { "merge", 100, .kind = RPS_EDIT_MERGE },
  { "rename", 20, .kind = RPS_EDIT_RENAME },
  { "forget", 60, .kind = RPS_EDIT_FORGET },
  { "clear", 40, .kind = RPS_EDIT_CLEAR },
  { "take-back", 40, .kind = RPS_EDIT_TAKE_BACK },
  { "undo-import", 40, .kind = RPS_EDIT_IMPORT, .is_undo = TRUE },
  { "undo-merge", 40, .kind = RPS_EDIT_MERGE, .is_undo = TRUE },
  { "undo-forget", 40, .kind = RPS_EDIT_FORGET, .is_undo = TRUE },
};

/* Killing */

static guint n_steps;
static guint fatal_step; /* 0 in the parent */

/* Returns @result, if the process lives. */
static ssize_t
step (ssize_t result)
{
  if (++n_steps == fatal_step)
    raise (SIGKILL);

  return result;
}

static ssize_t
step_pwrite (int file, const void *bytes, size_t size, off_t offset)
{
  step (0);

  return step (pwrite (file, bytes, size, offset));
}

static int
step_unlink (const char *path)
{
  step (0);

  return step (unlink (path));
}

static void
watch_system_calls (void)
{
  sqlite3_vfs *vfs = sqlite3_vfs_find (NULL);

  vfs->xSetSystemCall (vfs, "pwrite", (sqlite3_syscall_ptr) step_pwrite);
  vfs->xSetSystemCall (vfs, "pwrite64", (sqlite3_syscall_ptr) step_pwrite);
  vfs->xSetSystemCall (vfs, "unlink", (sqlite3_syscall_ptr) step_unlink);
}

/* Returns TRUE in a child, which dies at its step number @last, and then FALSE in the parent. */
static gboolean
fork_until_step (guint last)
{
  guint32 seed = g_random_int ();
  pid_t child = fork ();
  int status;

  g_assert_no_errno (child);
  if (child == 0)
    {
      g_random_set_seed (seed);
      n_steps = 0;
      fatal_step = last;
      return TRUE;
    }

  g_assert_no_errno (waitpid (child, &status, 0));
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);

  return FALSE;
}

/* Seeds the test, and returns how many of @n_kills this run makes. */
static guint
begin_run (guint n_kills)
{
  g_random_set_seed (g_test_slow () ? g_test_rand_int () : 7);

  return g_test_slow () ? n_kills : MAX (3, n_kills / 20);
}

/* Looking at what is left */

/* SQLite fills in a journal's first byte just before it begins to change the file itself. */
static gboolean
has_hot_journal (const char *path)
{
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  g_autofree char *contents = NULL;

  return g_file_get_contents (journal, &contents, NULL, NULL) && contents[0] != '\0';
}

static HistoryPath *
copy_files (const char *path)
{
  static const char *const suffixes[] = { "", "-journal", "-wal", "-shm" };
  HistoryPath *copy = new_history_path ();

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *from = g_strconcat (path, suffixes[i], NULL);
      g_autofree char *to = g_strconcat (copy, suffixes[i], NULL);

      if (g_file_test (from, G_FILE_TEST_EXISTS))
        shelf_copy (from, to);
    }

  return copy;
}

static int
add_row (void *checksum, int n_values, char **values, char **names)
{
  for (int i = 0; i < n_values; i++)
    {
      g_checksum_update (checksum, (const guchar *) (values[i] != NULL ? values[i] : "NULL"), -1);
      g_checksum_update (checksum, (const guchar *) "\n", 1);
    }

  return 0;
}

/* Checks that the file is sound, and returns a digest of its schema and of every row. It reads a
 * copy with plain SQLite, so that the game still finds the files as the kill left them. */
static char *
dup_digest (const char *path)
{
  g_autoptr (HistoryPath) copy = copy_files (path);
  g_autoptr (RpsStore) store = rps_sql_open (copy, SQLITE_OPEN_READWRITE);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  g_autoptr (RpsStatement) queries = NULL;

  rps_sql_run_script (store, "PRAGMA synchronous = OFF");
  g_assert_true (
      rps_sql_run (store, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", ""));
  g_assert_false (rps_sql_run (store, "SELECT 1 FROM pragma_foreign_key_check", ""));

  /* These come from the clock. */
  if (rps_sql_run (store, "SELECT 1 FROM pragma_table_info('people') WHERE name = 'named'", ""))
    rps_sql_run_script (store, "UPDATE people SET named = 0; UPDATE format SET cleared = 0");

  queries = rps_sql_prepare (
      store,
      "SELECT 'PRAGMA user_version; SELECT sql FROM sqlite_schema ORDER BY name' "
      "UNION SELECT 'SELECT * FROM ' || name FROM sqlite_schema WHERE type = 'table' ORDER BY 1",
      "");
  while (rps_sql_step (store, queries))
    rps_sql_check (
        store, sqlite3_exec (store->db, rps_sql_get_text (queries, 0), add_row, checksum, NULL));
  assert_store (store);

  return g_strdup (g_checksum_get_string (checksum));
}

/* Play */

/* Writes a byte to @reports for each round that is saved. */
static G_NORETURN void
play_for_ever (const char *path, int reports)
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
kill_in_play (const char *path)
{
  char reports[STEPS_IN_PLAY];
  ssize_t n_reported;
  int ends[2];

  g_assert_no_errno (pipe (ends));
  if (fork_until_step (g_random_int_range (1, STEPS_IN_PLAY)))
    play_for_ever (path, ends[1]);

  close (ends[1]);
  n_reported = read (ends[0], reports, sizeof reports);
  g_assert_no_errno (n_reported);
  close (ends[0]);

  return n_reported;
}

static guint
count_sound_rounds (const char *path)
{
  g_autofree char *matches = shelf_describe (path);
  g_autoptr (RpsStore) store = shelf_open (path);

  g_assert_null (strchr (matches, '?'));
  g_free (dup_digest (path));

  return rps_sql_run (store, "SELECT sum(length(rounds)) / 2 FROM matches", "");
}

static void
test_no_reported_round_is_lost (void)
{
  guint n_kills = begin_run (KILLS_IN_PLAY);
  guint n_hot = 0, n_rounds = 0;

  for (guint file = 0; file < n_kills / KILLS_PER_FILE; file++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();
      guint n_stored = 0;

      /* The first kill may come while the file is being made. */
      for (guint i = 0; i < KILLS_PER_FILE; i++)
        {
          guint least = n_stored + kill_in_play (path);

          n_hot += has_hot_journal (path);
          n_stored = count_sound_rounds (path);
          g_assert_cmpuint (n_stored, >=, least);
          g_assert_cmpuint (n_stored, <=, least + 1);
        }
      n_rounds += n_stored;
    }

  g_test_message ("%u kills: %u left a hot journal, %u rounds kept", n_kills, n_hot, n_rounds);
  g_assert_true (!g_test_slow () || (n_hot > 0 && n_rounds > 0));
}

/* Migrations, imports and edits */

static guint n_jobs_killed;
static guint n_jobs_rolled_back;

static void
make_old_history (const char *path, const Job *job)
{
  shelf_make_old (
      path, job->old_version,
      job->old_version == 3
          ? ""
          : "WITH RECURSIVE n (i) AS (SELECT 5 UNION ALL SELECT i + 1 FROM n WHERE i < 300) "
            "INSERT INTO matches (id, started, mode, length, throws, seed, first, second, outcome) "
            "  SELECT i, i, 'decider', 0, 3, 0, 1, 2, 'first' FROM n;"
            "INSERT INTO rounds SELECT id, 1, 'PR' FROM matches WHERE id >= 5");

  if (!job->has_wal)
    shelf_run (path, "PRAGMA wal_checkpoint");
  g_assert_cmpuint (shelf_count_files (path), ==, job->has_wal ? 3 : 1);
}

/* Ann is on both sides of matches, in a tournament, and alone against the computer. */
static void
make_history (const char *path, gint64 tag)
{
  shelf_add_many (path, 200);
  shelf_add (path, RPS_MODE_FREE_PLAY, "Ann", "@rock", "PR RR");
  shelf_add_tournament (path, tag, "Ann Bob Cy Di");
  shelf_add_to_tournament (path, tag, "Ann", "Bob");
}

static RpsEdit
make_edit (const char *path, RpsEditKind kind, const char *backup)
{
  RpsEdit edit = { kind };

  if (kind != RPS_EDIT_IMPORT)
    return shelf_edit (path, kind, "Ann", kind == RPS_EDIT_MERGE ? "Guest 1" : "Anna");

  shelf_import (path, backup, &edit);

  return edit;
}

/* @made is the edit to undo, if that is the job. */
static void
do_job (const Job *job, const char *path, const char *backup, RpsEdit *made)
{
  if (job->old_version != 0)
    rps_store_close (shelf_open (path));
  else if (job->is_undo)
    shelf_undo (path, made);
  else
    rps_edit_clear ((RpsEdit[]){ make_edit (path, job->kind, backup) });
}

/* The kills are spread over all of the job's steps, and the last one comes at its very end. */
static guint
choose_step (guint i, guint n_kills, guint n_job_steps)
{
  return i == n_kills - 1 ? n_job_steps
                          : 1 + (guint) ((i + g_random_double ()) * n_job_steps / (n_kills - 1));
}

static void
test_a_job_is_done_wholly_or_not_at_all (gconstpointer data)
{
  const Job *job = data;
  guint n_kills = begin_run (job->n_kills);
  g_autoptr (HistoryPath) original = new_history_path ();
  g_autoptr (HistoryPath) backup = new_history_path ();
  g_autoptr (HistoryPath) finished = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_auto (RpsEdit) made = { 0 };
  guint n_job_steps, n_hot = 0, n_done = 0;

  if (job->old_version != 0)
    make_old_history (original, job);
  else
    make_history (original, 1);
  if (job->kind == RPS_EDIT_IMPORT)
    make_history (backup, 2);
  if (job->is_undo)
    made = make_edit (original, job->kind, backup);

  finished = copy_files (original);
  n_steps = 0;
  do_job (job, finished, backup, &made);
  n_job_steps = n_steps;
  before = dup_digest (original);
  after = dup_digest (finished);
  g_assert_cmpstr (before, !=, after);

  for (guint i = 0; i < n_kills; i++)
    {
      g_autoptr (HistoryPath) path = copy_files (original);
      g_autofree char *left = NULL;

      if (fork_until_step (choose_step (i, n_kills, n_job_steps)))
        {
          do_job (job, path, backup, &made);
          g_assert_not_reached ();
        }

      n_hot += has_hot_journal (path);
      left = dup_digest (path);

      /* Either way, the game can go on from there. */
      if (g_str_equal (left, before))
        do_job (job, path, backup, &made);
      else
        {
          g_assert_cmpstr (left, ==, after);
          rps_store_close (shelf_open (path));
          n_done++;
        }
      assert_takes (dup_digest (path), after);
    }

  g_test_message ("%u kills over %u steps: %u left a hot journal, %u not done, %u done", n_kills,
                  n_job_steps, n_hot, n_kills - n_done, n_done);
  g_assert_true (!g_test_slow () || (n_hot > 0 && n_done > 0 && n_done < n_kills));
  n_jobs_killed += n_kills;
  n_jobs_rolled_back += n_hot;
}

/* A backup is sound wherever the kill came, be it of this history, an old one or another's. */
static void
test_a_journal_is_not_rolled_into_another_file (void)
{
  guint n_kills = 2 * begin_run (100);
  g_autoptr (HistoryPath) original = new_history_path ();
  g_autoptr (HistoryPath) incoming = new_history_path ();
  g_autoptr (HistoryPath) trial = NULL;
  HistoryPath *backups[] = { new_history_path (), new_history_path (), new_history_path (),
                             new_history_path () };
  guint n_hot = 0;

  shelf_add_many (original, 1);
  shelf_copy (original, backups[0]);
  shelf_add_many (original, 40);
  shelf_add_many (incoming, 300);
  shelf_add_many (backups[1], 500);
  shelf_add_many (backups[1], 1);
  shelf_copy (backups[1], backups[2]);
  shelf_add_many (backups[2], 1);
  shelf_make_old (backups[3], 3, "");

  trial = copy_files (original);
  n_steps = 0;
  shelf_import (trial, incoming, NULL);
  for (guint i = 0, n_job_steps = n_steps; i < n_kills; i++)
    {
      g_autoptr (HistoryPath) path = copy_files (original);
      g_autoptr (HistoryPath) backup = copy_files (backups[i % G_N_ELEMENTS (backups)]);
      g_autoptr (RpsCopy) expected = rps_copy_history (backup, NULL);
      g_autoptr (RpsCopy) exported = NULL;
      g_autofree char *matches = NULL;

      if (fork_until_step (n_job_steps - 1 - g_random_int_range (0, n_job_steps / 4)))
        {
          shelf_import (path, incoming, NULL);
          g_assert_not_reached ();
        }

      n_hot += has_hot_journal (path);
      shelf_copy (backup, path);
      exported = rps_copy_history (path, NULL);
      g_assert_false (exported->is_damaged);
      g_assert_cmpuint (rps_copy_count_matches (exported), ==, rps_copy_count_matches (expected));

      matches = shelf_describe (backup);
      assert_shelf (path, matches);
    }

  g_assert_cmpuint (n_hot, >=, G_N_ELEMENTS (backups));
  for (guint i = 0; i < G_N_ELEMENTS (backups); i++)
    history_path_free (backups[i]);
}

/* A short run has too few kills to promise this of each job. */
static void
test_some_jobs_were_rolled_back (void)
{
  if (n_jobs_killed == 0)
    g_test_skip ("The tests of the jobs must run first");
  else
    g_assert_cmpuint (n_jobs_rolled_back, >, 0);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  watch_system_calls ();

  g_test_add_func ("/kill/no-reported-round-is-lost", test_no_reported_round_is_lost);
  for (guint i = 0; i < G_N_ELEMENTS (jobs); i++)
    {
      g_autofree char *name = g_strconcat ("/kill/wholly-or-not-at-all/", jobs[i].name, NULL);

      g_test_add_data_func (name, &jobs[i], test_a_job_is_done_wholly_or_not_at_all);
    }
  g_test_add_func ("/kill/some-jobs-were-rolled-back", test_some_jobs_were_rolled_back);
  g_test_add_func ("/kill/a-journal-is-not-rolled-into-another-file",
                   test_a_journal_is_not_rolled_into_another_file);

  return g_test_run ();
}
