/* The check that keeps the folders of src apart, on small trees of its own. */

#include <glib/gstdio.h>

/* @files is pairs of a path and the header that it includes, up to a NULL. */
static void
assert_check (const char *const *files, const char *complaint)
{
  const char *root = g_get_user_data_dir ();
  g_autofree char *check = g_test_build_filename (G_TEST_DIST, "../build-aux/check-layers", NULL);
  const char *argv[] = { check, root, NULL };
  g_autofree char *said = NULL;
  int status;

  for (const char *const *file = files; *file != NULL; file += 2)
    {
      g_autofree char *path = g_build_filename (root, file[0], NULL);
      g_autofree char *folder = g_path_get_dirname (path);
      g_autofree char *text = g_strdup_printf ("#include %s\n", file[1]);

      g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
      g_assert_true (g_file_set_contents (path, text, -1, NULL));
    }

  g_assert_true (
      g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, NULL, &said, &status, NULL));
  g_test_message ("%s", said);
  g_assert_cmpint (g_spawn_check_wait_status (status, NULL), ==, *complaint == '\0');
  g_assert_true (g_pattern_match_simple (complaint, said));

  for (const char *const *file = files; *file != NULL; file += 2)
    {
      g_autofree char *path = g_build_filename (root, file[0], NULL);

      g_assert_no_errno (g_remove (path));
    }
}

#define assert_says(complaint, ...) assert_check ((const char *[]){ __VA_ARGS__, NULL }, complaint)

static void
test_what_is_allowed_passes (void)
{
  assert_says ("", "model/a.c", "\"model/a.h\"", "model/a.h", "\"store/b.h\"", "store/b.c",
               "<sqlite3.h>", "views/start/c.c", "<adwaita.h>");
}

static void
test_a_forbidden_include_fails (void)
{
  assert_says ("src/model/a.c may not include text/b.h*", "model/a.c", "\"text/b.h\"");
  assert_says ("src/model/a.c may not include views/b.h*", "model/a.c", "<views/b.h>");
  assert_says ("src/core/a.c may not include core/../model/b.h*", "core/a.c",
               "\"core/../model/b.h\"");
  assert_says ("src/text/a.c may not include gtk/gtk.h*", "text/a.c", "<gtk/gtk.h>");
  assert_says ("src/text/a.c may not include glib/gi18n.h*", "text/a.c", "<glib/gi18n.h>");
  assert_says ("src/model/a.c may not include sqlite3.h*", "model/a.c", "<sqlite3.h>");
  assert_says ("src/widgets/a.c may not include text/b.h*", "widgets/a.c", "\"text/b.h\"",
               "text/b.h", "\"model/c.h\"");
}

static void
test_a_circle_fails (void)
{
  assert_says ("*circle*model/a*", "model/a.c", "\"model/b.h\"", "model/b.c", "\"model/a.h\"");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/layers/what-is-allowed-passes", test_what_is_allowed_passes);
  g_test_add_func ("/layers/a-forbidden-include-fails", test_a_forbidden_include_fails);
  g_test_add_func ("/layers/a-circle-fails", test_a_circle_fails);

  return g_test_run ();
}
