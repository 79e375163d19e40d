/* What the real program says without a display. */

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sys/wait.h>

#include "config.h"

static void
assert_program_says (const char *program,
                     const char *args,
                     int expected_status,
                     const char *pattern)
{
  g_autofree char *quoted = g_shell_quote (program);
  g_autofree char *command = g_strdup_printf (
      "env -u DISPLAY -u WAYLAND_DISPLAY XDG_DATA_DIRS=/none XDG_DATA_HOME=/none %s %s", quoted,
      args);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int status;

  g_assert_true (g_spawn_command_line_sync (command, &out, &err, &status, NULL));
  g_test_message ("%s%s", out, err);
  g_assert_true (WIFEXITED (status));
  g_assert_cmpint (WEXITSTATUS (status), ==, expected_status);
  g_assert_true (g_pattern_match_simple (pattern, expected_status == 0 ? out : err));
  g_assert_cmpstr (expected_status == 0 ? err : out, ==, "");
}

static void
assert_says (const char *args, int status, const char *pattern)
{
  assert_program_says (g_getenv ("ROSHAMBO"), args, status, pattern);
}

static void
test_version_and_help (void)
{
  assert_says ("--version", 0, "Roshambo " VERSION "\n");
  assert_says ("--help", 0, "*--mode=MODE*tug-of-war, rounds*friend, computer, rock*");
}

static void
test_bad_values_are_explained (void)
{
  assert_says ("--mode chess", 1, "*“chess”*tug-of-war*");
  assert_says ("--opponent hal", 1, "*“hal”*friend, computer, rock*");
  assert_says ("--mode best-of --length 4", 1, "*“4”*odd*99*");
  assert_says ("--length 26", 1, "*“26”*25*");
  assert_says ("--length ten", 1, "*“ten”*");
  assert_says ("--seed -1", 1, "*“-1”*");
  assert_says ("--player aaaaaaaaaabbbbbbbbbbccccccccccdddddddddde", 1, "*too long*40*");
  assert_says ("--player \xff", 1, "*UTF-8*");
  assert_says ("--invite --listen localhost", 1, "*addresses*not “localhost”*");
  assert_says ("--invite --listen 0.0.0.0:8000", 1, "*addresses*");
  assert_says ("--invite --listen 127.0.0.1:65536", 1, "*not “127.0.0.1:65536”*");
  assert_says ("--colour", 1, "*--colour*");
  assert_says ("rounds", 1, "*“rounds”*--help*");
}

static void
test_export_needs_no_display (void)
{
  assert_says ("--export -", 0, "*match,started,*,winner,second_kind\r\n");
  assert_says ("--export /none/a.csv", 1, "Could not export to “/none/a.csv”. *");
  assert_says ("--export - --mode decider", 1, "*no other option*");
}

static void
test_contradictions_are_explained (void)
{
  assert_says ("--player Zoë --player ZOË", 1, "*“ZOË”*different*");
  assert_says ("--player Ann --player Bob --opponent rock", 1, "*Two people*");
  assert_says ("--tournament --mode free-play", 1, "*free-play*");
  assert_says ("--player A --player B --player C --opponent rock", 1, "*people only*");
  assert_says ("--decide boss", 1, "*winner, loser or order, not “boss”*");
  assert_says ("--question Why", 1, "*goes with --decide*");
  assert_says ("--decide order --tournament", 1, "*not go with --tournament*");
  assert_says ("--decide loser --opponent rock", 1, "*not go with --opponent*");
  assert_says ("--decide loser --throws 4", 1, "*3 or 5*");
  assert_says ("--listen 127.0.0.1", 1, "*goes with --invite*");
  assert_says ("--rumble", 1, "*--rumble with --invite*");
  assert_says ("--invite --rumble --player Ann", 1, "*--player*");
  assert_says ("--invite --rumble --length 51", 1, "*1*50*");
  assert_says ("--invite --opponent rock", 1, "*Guests play people*");
  assert_says ("--invite --puzzle today", 1, "*Guests play people*");
  assert_says ("--game eggs --mode decider", 1, "*--game goes only*");
  assert_says ("--puzzle 9999-01-01", 1, "*in the future*");
  assert_says ("--puzzle 2026-02-30", 1, "*not a date*");
  assert_says ("--puzzle tomorrow", 1, "*not a date*");
  assert_says ("--puzzle today --throws 5", 1, "*its own rules*");
  assert_says ("--puzzle today --player Ann --player Bob", 1, "*for one person*");
  assert_says ("--opponent puzzle", 1, "*--puzzle today*");
  assert_says ("--game chess", 1, "*eggs or race*");
  assert_says ("--throws 4", 1, "*3 or 5*");
  assert_says ("--mode decider --length 3", 1, "*“decider” has no length*");
}

static void
test_a_stray_copy_says_how_to_run_it (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) program = g_file_new_for_path (g_getenv ("ROSHAMBO"));
  g_autoptr (GFile) copy = g_file_new_build_filename (folder, "roshambo", NULL);

  g_assert_true (g_file_copy (program, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  assert_program_says (g_file_peek_path (copy), "", 1, "*build-aux/run*");

  g_file_delete (copy, NULL, NULL);
  g_rmdir (folder);
}

static void
test_backup_and_import_need_no_display (void)
{
  const char *script =
      "-c 'export XDG_DATA_HOME=$(mktemp -d); trap \"rm -r $XDG_DATA_HOME\" EXIT; r=\"$ROSHAMBO\"; "
      "\"$r\" --backup - | \"$r\" --import - && \"$r\" --backup \"$XDG_DATA_HOME/b\" && "
      "\"$r\" --import \"$XDG_DATA_HOME/b\"'";

  assert_says ("--import - --backup -", 1, "*no other option*");

  if (g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    {
      assert_says ("--backup a.db", 1, "*cannot see your folders. Use: --backup - > FILE\n");
      assert_says ("--import a.db", 1, "*cannot see your folders. Use: --import - < FILE\n");
      return;
    }

  assert_program_says ("sh", script, 0,
                       "There was nothing new to import\nThere was nothing new to import\n");
  assert_says ("--backup /none/a.db", 1, "Could not back up to “/none/a.db”. *");
  assert_says ("--import /none/a.db", 1, "Could not import “a.db”. *");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/command-line/version-and-help", test_version_and_help);
  g_test_add_func ("/command-line/bad-values-are-explained", test_bad_values_are_explained);
  g_test_add_func ("/command-line/export-needs-no-display", test_export_needs_no_display);
  g_test_add_func ("/command-line/contradictions-are-explained", test_contradictions_are_explained);
  g_test_add_func ("/command-line/a-stray-copy-says-how-to-run-it",
                   test_a_stray_copy_says_how_to_run_it);
  g_test_add_func ("/command-line/backup-and-import-need-no-display",
                   test_backup_and_import_need_no_display);

  return g_test_run ();
}
