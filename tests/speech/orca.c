#include "orca.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#include "play/driver.h"

#define TIMEOUT (20 * G_TIME_SPAN_SECOND)
#define QUIET (250 * G_TIME_SPAN_MILLISECOND)
#define POLL (25 * G_TIME_SPAN_MILLISECOND)

/* Orca runs this file as it starts. */
#define CUSTOMIZATIONS                                                                             \
  "import orca.debug, orca.settings\n"                                                             \
  "orca.debug.debugFile.reconfigure(line_buffering=True)\n"                                        \
  "orca.settings.enableKeyEcho = False\n"

static GSubprocess *process;
static char *log_path;
static gsize n_read;
static GString *latest;

/* Adds what is new in the log to the latest speech, and tells whether there was anything. */
static gboolean
read_log (void)
{
  g_autoptr (GRegex) speech = g_regex_new ("SPEECH OUTPUT: '(.*?)' ?(voice=\\w+ ?)?\\{",
                                           G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *log = NULL;
  gsize length = 0;
  gboolean has_grown;

  g_file_get_contents (log_path, &log, &length, NULL);
  has_grown = length > n_read;
  if (has_grown)
    for (g_regex_match (speech, log + n_read, 0, &match); g_match_info_matches (match);
         g_match_info_next (match, NULL))
      {
        g_autofree char *text = g_match_info_fetch (match, 1);

        g_string_append_printf (latest, "%s\n", text);
      }
  n_read = length;

  return has_grown;
}

static guint
count_matches (const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint count = 0;

  for (g_regex_match (regex, latest->str, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    count++;

  return count;
}

void
orca_start (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "orca", NULL);
  g_autofree char *customizations = g_build_filename (folder, "orca-customizations.py", NULL);

  g_assert_nonnull (g_getenv ("ROSHAMBO_PRIVATE_DESKTOP"));
  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (customizations, CUSTOMIZATIONS, -1, NULL));

  log_path = g_build_filename (folder, "log", NULL);
  latest = g_string_new (NULL);
  process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "env", "SPEECHD_CMD=/bin/false",
                        "setpriv", "--pdeathsig=KILL", "orca", "--debug-file", log_path, NULL);
  orca_expect (NULL, "Screen reader on");
}

void
orca_stop (void)
{
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  g_clear_object (&process);
  g_clear_pointer (&log_path, g_free);
  g_string_free (latest, TRUE);
}

void
orca_expect (const char *keys, const char *pattern)
{
  gint64 start = g_get_monotonic_time ();
  gint64 last_sign = start;

  g_string_truncate (latest, 0);
  if (keys != NULL)
    driver_press (keys);

  /* The log also grows while Orca works through events, so its rest means that all is said. */
  while (g_get_monotonic_time () - start < TIMEOUT &&
         (count_matches (pattern) == 0 || g_get_monotonic_time () - last_sign < QUIET))
    {
      g_usleep (POLL);
      if (read_log ())
        last_sign = g_get_monotonic_time ();
    }

  if (g_test_verbose ())
    g_test_message ("[%s]\n%s", keys != NULL ? keys : "", latest->str);
  if (count_matches (pattern) != 1)
    g_error ("Orca should have said “%s” once, and said:\n%s", pattern, latest->str);
}

const char *
orca_get_latest (void)
{
  return latest->str;
}
