/* What the desktop reads about the game, checked by each format's own validator. */

#include <glib.h>

#include "config.h"

static char *
get_path (const char *suffix)
{
  return g_strconcat (g_getenv ("ROSHAMBO_DATA"), "/" APP_ID, suffix, NULL);
}

/* Returns what the validator says, or skips the test and returns NULL if it is not installed. */
static char *
validate (const char *command, const char *suffix, int *status)
{
  g_autofree char *path = get_path (suffix);
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *line = g_strconcat (command, " ", quoted, NULL);
  char *out = NULL;

  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
  if (!g_spawn_command_line_sync (line, &out, NULL, status, NULL))
    g_test_skip_printf ("Cannot run %s", command);

  return out;
}

static void
assert_valid (const char *command, const char *suffix)
{
  int status = 0;
  g_autofree char *out = validate (command, suffix, &status);

  if (out != NULL)
    g_assert_cmpstr (out, ==, "");
  g_assert_cmpint (status, ==, 0);
}

static void
test_the_desktop_entry_is_valid (void)
{
  assert_valid ("desktop-file-validate --no-hints", ".desktop");
}

static void
test_the_schema_is_valid (void)
{
  assert_valid ("glib-compile-schemas --strict --dry-run --schema-file", ".gschema.xml");
}

/* The project has no home page. Some versions fail it for that, and not all can be told not to. */
static void
test_the_metainfo_is_valid (void)
{
  int status = 0;
  g_autofree char *out =
      validate ("appstreamcli validate --no-net --no-color", ".metainfo.xml", &status);

  if (out == NULL)
    return;

  g_test_message ("%s", out);
  g_assert_true (status == 0 || strstr (out, "url-homepage-missing") != NULL);
  g_assert_false (g_regex_match_simple ("^\\s*[EW]: (?!.*url-homepage-missing)", out,
                                        G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT));
}

static void
test_the_launcher_speaks_german (void)
{
  g_autoptr (GKeyFile) entry = g_key_file_new ();
  g_autofree char *path = get_path (".desktop");
  g_autofree char *name = NULL;

  g_assert_true (g_key_file_load_from_file (entry, path, G_KEY_FILE_KEEP_TRANSLATIONS, NULL));
  name = g_key_file_get_locale_string (entry, "Desktop Action play-friend", "Name", "de", NULL);
  g_assert_cmpstr (name, ==, "Zu zweit spielen");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/data-files/the-desktop-entry-is-valid", test_the_desktop_entry_is_valid);
  g_test_add_func ("/data-files/the-schema-is-valid", test_the_schema_is_valid);
  g_test_add_func ("/data-files/the-metainfo-is-valid", test_the_metainfo_is_valid);
  g_test_add_func ("/data-files/the-launcher-speaks-german", test_the_launcher_speaks_german);

  return g_test_run ();
}
