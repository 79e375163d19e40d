#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "shelf.h"
#include "store/transfer/copy.h"
#include "store/transfer/output.h"

#define HEADER                                                                                     \
  "\uFEFFmatch,started,mode,throws,round,first_player,second_player,first_throw,second_throw,winner,second_kind\r\n"

static gboolean export(const char *history, const char *path, GError **error)
{
  g_autoptr (RpsCopy) copy = rps_copy_history (history, error);

  return copy != NULL && rps_output_save (copy->store, RPS_OUTPUT_CSV, path, history, error);
}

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

  g_assert_true (export(path, csv, NULL));
  assert_file (csv, HEADER);
  g_assert_false (rps_store_exists (path));

  shelf_add (path, RPS_MODE_DECIDER, "Zoë \"Z\", Jr", "=1+1", "RR SR");
  shelf_add (path, RPS_MODE_BEST_OF, "-a,b", "@mind-reader", "PR");
  g_assert_true (export(path, csv, NULL));
  assert_file (
      csv, HEADER
      "1,2026-01-01T00:00:00Z,decider,3,1,\"Zoë \"\"Z\"\", Jr\",'=1+1,rock,rock,tie,person\r\n"
      "1,2026-01-01T00:00:00Z,decider,3,2,\"Zoë \"\"Z\"\", Jr\",'=1+1,scissors,rock,second,person\r\n"
      "2,2026-01-01T00:00:00Z,best-of,3,1,\"'-a,b\",mind-reader,paper,rock,first,computer\r\n");
}

static void
test_a_failure_leaves_the_old_file (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *csv = g_strconcat (path, ".csv", NULL);

  shelf_add (path, RPS_MODE_DECIDER, "Ann", "Bob", "PR");
  g_assert_false (export(path, "/dev/full", NULL));
  g_assert_false (export(path, "/no/such/folder.csv", NULL));

  g_assert_true (g_file_set_contents (csv, "old", -1, NULL));
  shelf_run (path, "ALTER TABLE matches DROP COLUMN rounds");
  g_assert_false (export(path, csv, NULL));
  assert_file (csv, "old");
}

/* flatpak/check has the name that the document portal gives it. */
static void
test_the_history_is_refused_under_any_name (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) elsewhere = new_history_path ();
  g_autofree char *journal = g_strconcat (elsewhere, "-journal", NULL);
  g_autofree char *soft_link = g_strconcat (path, ".soft", NULL);
  g_autofree char *hard_link = g_strconcat (path, ".hard", NULL);
  g_autofree char *copy = g_strconcat (path, ".copy", NULL);
  const char *const names[] = { path, journal, soft_link, hard_link };

  shelf_add (path, RPS_MODE_DECIDER, "Ann", "Bob", "PR");
  g_assert_no_errno (symlink (path, soft_link));
  g_assert_no_errno (link (path, hard_link));
  shelf_copy (path, copy);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (export(path, names[i], &error));
      g_assert_cmpstr (error->message, ==, "That file is the history itself.");
    }
  g_assert_true (export(path, copy, NULL));
  g_assert_true (export(path, elsewhere, NULL));
  assert_shelf (path, "Ann-Bob first PR");
}

/* A limit on the size of files stands in for a full disk. */
static gboolean
save_to_full_disk (const char *history, const char *csv)
{
  struct rlimit before;
  gboolean saved;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &before);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, before.rlim_max });
  saved = export(history, csv, NULL);
  setrlimit (RLIMIT_FSIZE, &before);

  return saved;
}

static void
test_a_failed_write_leaves_no_partial_file (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *csv = g_strconcat (path, ".csv", NULL);
  g_autofree char *hard_link = g_strconcat (path, ".link", NULL);

  g_assert_false (save_to_full_disk (path, csv));
  g_assert_cmpuint (shelf_count_files (path), ==, 0);

  g_assert_true (g_file_set_contents (csv, "old", -1, NULL));
  g_assert_no_errno (link (csv, hard_link));
  g_assert_false (save_to_full_disk (path, csv));
  assert_file (csv, "old");
  g_assert_cmpuint (shelf_count_files (path), ==, 2);
}

static void
test_a_failure_names_only_its_cause (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *too_long = g_strdup_printf ("%s%0300d", path, 0);
  g_autoptr (GError) error = NULL;

  g_assert_false (export(path, "/no/such/folder.csv", &error));
  g_assert_cmpstr (error->message, ==, "No such file or directory.");

  g_clear_error (&error);
  g_assert_false (export(path, too_long, &error));
  g_assert_cmpstr (error->message, ==, "File name too long.");
}

static void
test_a_linked_private_file_stays_so (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *csv = g_strconcat (path, ".csv", NULL);
  g_autofree char *soft_link = g_strconcat (path, ".link", NULL);
  GStatBuf info;

  g_assert_true (g_file_set_contents (csv, "old", -1, NULL));
  g_assert_no_errno (g_chmod (csv, 0600));
  g_assert_no_errno (symlink (csv, soft_link));

  g_assert_true (export(path, soft_link, NULL));
  assert_file (csv, HEADER);
  g_assert_no_errno (g_stat (csv, &info));
  g_assert_cmpuint (info.st_mode & 0777, ==, 0600);
}

static void
test_a_read_only_file_is_refused (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *csv = g_strconcat (path, ".csv", NULL);

  g_assert_true (g_file_set_contents (csv, "old", -1, NULL));
  g_assert_no_errno (g_chmod (csv, 0444));
  g_assert_false (export(path, csv, NULL));
  assert_file (csv, "old");
}

static void
test_a_pipe_works_until_it_is_closed (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (GError) error = NULL;
  g_autoptr (RpsCopy) copy = rps_copy_history (path, NULL);
  g_autofree char *pipe_path = NULL;
  char received[2 * sizeof HEADER] = "";
  FILE *stream;
  int ends[2];

  g_assert_no_errno (pipe (ends));
  pipe_path = g_strdup_printf ("/dev/fd/%d", ends[1]);
  g_assert_true (export(path, pipe_path, NULL));
  g_assert_cmpint (read (ends[0], received, sizeof received - 1), >, 0);
  g_assert_cmpstr (received, ==, HEADER);

  signal (SIGPIPE, SIG_IGN);
  close (ends[0]);
  stream = fdopen (ends[1], "w");
  g_assert_false (rps_output_write (copy->store, RPS_OUTPUT_CSV, stream, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_PIPE);
  fclose (stream);
}

static void
test_no_cell_is_a_formula_after_a_semicolon (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *csv = g_strconcat (path, "-2026.csv", NULL);

  shelf_add (path, RPS_MODE_DECIDER, "x;=1+1;", "y; \"@z", "PR");
  shelf_add (path, RPS_MODE_DECIDER, "random", "@random", "PR");

  g_assert_true (export(path, csv, NULL));
  assert_file (
      csv, HEADER
      "1,2026-01-01T00:00:00Z,decider,3,1,\"x;'=1+1;\",\"y;' \"\"@z\",paper,rock,first,person\r\n"
      "2,2026-01-01T00:00:00Z,decider,3,1,random,random,paper,rock,first,computer\r\n");
}

static void
test_an_open_descriptor_is_appended_to (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autofree char *log = g_strconcat (path, ".log", NULL);
  g_autofree char *name = NULL;
  int descriptor;

  g_assert_true (g_file_set_contents (log, "old\n", -1, NULL));
  descriptor = open (log, O_WRONLY | O_APPEND | O_CLOEXEC);
  name = g_strdup_printf ("/dev/fd/%d", descriptor);

  g_assert_true (export(path, name, NULL));
  assert_file (log, "old\n" HEADER);
  close (descriptor);
}

static void
test_an_old_history_is_exported_from_a_full_disk (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsCopy) copy = NULL;
  struct rlimit before;

  shelf_make_old (path, 2, "DELETE FROM matches WHERE id = 1");

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &before);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 0, before.rlim_max });
  copy = rps_copy_history (path, NULL);
  setrlimit (RLIMIT_FSIZE, &before);

  g_assert_cmpuint (rps_copy_count_matches (copy), ==, 2);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  obey_permissions ();

  g_test_add_func ("/csv/names-stay-text", test_names_stay_text);
  g_test_add_func ("/csv/a-failure-leaves-the-old-file", test_a_failure_leaves_the_old_file);
  g_test_add_func ("/csv/the-history-is-refused-under-any-name",
                   test_the_history_is_refused_under_any_name);
  g_test_add_func ("/csv/a-failed-write-leaves-no-partial-file",
                   test_a_failed_write_leaves_no_partial_file);
  g_test_add_func ("/csv/a-failure-names-only-its-cause", test_a_failure_names_only_its_cause);
  g_test_add_func ("/csv/a-linked-private-file-stays-so", test_a_linked_private_file_stays_so);
  g_test_add_func ("/csv/a-read-only-file-is-refused", test_a_read_only_file_is_refused);
  g_test_add_func ("/csv/a-pipe-works-until-it-is-closed", test_a_pipe_works_until_it_is_closed);
  g_test_add_func ("/csv/no-cell-is-a-formula-after-a-semicolon",
                   test_no_cell_is_a_formula_after_a_semicolon);
  g_test_add_func ("/csv/an-open-descriptor-is-appended-to",
                   test_an_open_descriptor_is_appended_to);
  g_test_add_func ("/csv/an-old-history-is-exported-from-a-full-disk",
                   test_an_old_history_is_exported_from_a_full_disk);

  return g_test_run ();
}
