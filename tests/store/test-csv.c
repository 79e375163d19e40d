#include <glib/gstdio.h>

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

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/csv/names-stay-text", test_names_stay_text);
  g_test_add_func ("/csv/a-failure-leaves-the-old-file", test_a_failure_leaves_the_old_file);

  return g_test_run ();
}
