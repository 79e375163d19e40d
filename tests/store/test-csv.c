#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "shelf.h"
#include "store/csv.h"

#define HEADER                                                                                     \
  "\uFEFFmatch,started,mode,throws,round,first_player,second_player,first_throw,second_throw,winner\r\n"

static void
assert_file (const char *path, const char *expected)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, expected);
}

static void
test_names_stay_text (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *csv = g_strconcat (path, ".csv", NULL);
  guint n_invalid = 0;

  g_assert_true (rps_csv_save (path, csv, &n_invalid, NULL));
  assert_file (csv, HEADER);
  g_assert_false (rps_store_exists (path));

  shelf_add (path, RPS_MODE_DECIDER, "Zoë \"Z\", Jr", "=1+1", "RR SR");
  shelf_add (path, RPS_MODE_BEST_OF, "-a,b", "@mind-reader", "PR");
  g_assert_true (rps_csv_save (path, csv, &n_invalid, NULL));
  assert_file (
      csv, HEADER
      "1,2026-01-01T00:00:00Z,decider,3,1,\"Zoë \"\"Z\"\", Jr\",'=1+1,rock,rock,tie\r\n"
      "1,2026-01-01T00:00:00Z,decider,3,2,\"Zoë \"\"Z\"\", Jr\",'=1+1,scissors,rock,second\r\n"
      "2,2026-01-01T00:00:00Z,best-of,3,1,\"'-a,b\",mind-reader,paper,rock,first\r\n");
}

static void
test_a_failure_leaves_the_old_file (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *csv = g_strconcat (path, ".csv", NULL);
  guint n_invalid = 0;

  shelf_add (path, RPS_MODE_DECIDER, "Ann", "Bob", "PR");
  g_assert_false (rps_csv_save (path, "/dev/full", &n_invalid, NULL));
  g_assert_false (rps_csv_save (path, "/no/such/folder.csv", &n_invalid, NULL));
  g_assert_false (rps_csv_save (path, path, &n_invalid, NULL));
  assert_shelf (path, "Ann-Bob first PR");

  g_assert_true (g_file_set_contents (csv, "old", -1, NULL));
  shelf_run (path, "DROP TABLE rounds");
  g_assert_false (rps_csv_save (path, csv, &n_invalid, NULL));
  assert_file (csv, "old");
}

static guint
count_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_files = 0;

  while (g_dir_read_name (dir) != NULL)
    n_files++;

  return n_files;
}

/* A limit on the size of files stands in for a full disk. */
static gboolean
save_to_full_disk (const char *history, const char *csv)
{
  struct rlimit before;
  guint n_invalid = 0;
  gboolean saved;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &before);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, before.rlim_max });
  saved = rps_csv_save (history, csv, &n_invalid, NULL);
  setrlimit (RLIMIT_FSIZE, &before);

  return saved;
}

static void
test_a_failed_write_leaves_no_partial_file (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *csv = g_strconcat (path, ".csv", NULL);
  g_autofree char *hard_link = g_strconcat (path, ".link", NULL);

  g_assert_false (save_to_full_disk (path, csv));
  g_assert_cmpuint (count_files (folder), ==, 0);

  g_assert_true (g_file_set_contents (csv, "old", -1, NULL));
  g_assert_no_errno (link (csv, hard_link));
  g_assert_false (save_to_full_disk (path, csv));
  assert_file (csv, "old");
  g_assert_cmpuint (count_files (folder), ==, 2);
}

static void
test_a_failure_names_only_its_cause (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (GError) error = NULL;
  guint n_invalid = 0;

  g_assert_false (rps_csv_save (path, "/no/such/folder.csv", &n_invalid, &error));
  g_assert_cmpstr (error->message, ==, "No such file or directory.");
}

static void
test_a_linked_private_file_stays_so (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *csv = g_strconcat (path, ".csv", NULL);
  g_autofree char *soft_link = g_strconcat (path, ".link", NULL);
  guint n_invalid = 0;
  GStatBuf info;

  g_assert_true (g_file_set_contents (csv, "old", -1, NULL));
  g_assert_no_errno (g_chmod (csv, 0600));
  g_assert_no_errno (symlink (csv, soft_link));

  g_assert_true (rps_csv_save (path, soft_link, &n_invalid, NULL));
  assert_file (csv, HEADER);
  g_assert_no_errno (g_stat (csv, &info));
  g_assert_cmpuint (info.st_mode & 0777, ==, 0600);
}

static void
test_a_read_only_file_is_refused (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *csv = g_strconcat (path, ".csv", NULL);
  guint n_invalid = 0;

  if (getuid () == 0)
    {
      g_test_skip ("No file is read-only for root");
      return;
    }

  g_assert_true (g_file_set_contents (csv, "old", -1, NULL));
  g_assert_no_errno (g_chmod (csv, 0444));
  g_assert_false (rps_csv_save (path, csv, &n_invalid, NULL));
  assert_file (csv, "old");
}

static void
test_a_pipe_works_until_it_is_closed (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (GError) error = NULL;
  g_autofree char *pipe_path = NULL;
  char received[2 * sizeof HEADER] = "";
  guint n_invalid = 0;
  FILE *stream;
  int ends[2];

  g_assert_no_errno (pipe (ends));
  pipe_path = g_strdup_printf ("/dev/fd/%d", ends[1]);
  g_assert_true (rps_csv_save (path, pipe_path, &n_invalid, NULL));
  g_assert_cmpint (read (ends[0], received, sizeof received - 1), >, 0);
  g_assert_cmpstr (received, ==, HEADER);

  signal (SIGPIPE, SIG_IGN);
  close (ends[0]);
  stream = fdopen (ends[1], "w");
  g_assert_false (rps_csv_write (path, stream, &n_invalid, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_PIPE);
  fclose (stream);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/csv/names-stay-text", test_names_stay_text);
  g_test_add_func ("/csv/a-failure-leaves-the-old-file", test_a_failure_leaves_the_old_file);
  g_test_add_func ("/csv/a-failed-write-leaves-no-partial-file",
                   test_a_failed_write_leaves_no_partial_file);
  g_test_add_func ("/csv/a-failure-names-only-its-cause", test_a_failure_names_only_its_cause);
  g_test_add_func ("/csv/a-linked-private-file-stays-so", test_a_linked_private_file_stays_so);
  g_test_add_func ("/csv/a-read-only-file-is-refused", test_a_read_only_file_is_refused);
  g_test_add_func ("/csv/a-pipe-works-until-it-is-closed", test_a_pipe_works_until_it_is_closed);

  return g_test_run ();
}
