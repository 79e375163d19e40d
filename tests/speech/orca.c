#include "orca.h"

#include <X11/Xlib.h>
#include <glib-unix.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "play/driver.h"

#define TIMEOUT_MS 60000
#define MOST_TAB_STOPS 40
#define SAID_TWICE "^([^\\n]+?)( push button)?\\.\\n\\1\\.?$"
#define CLASS_NAME "\\b(Gtk|Adw|Rps)[A-Z]"

typedef struct
{
  GPid pid; /* 0 unless it runs */
  int input;
  int output;
} Process;

static Process orca;
static Process game;
static GString *latest; /* what Orca has said in this step, a line at a time */

/* It does not outlive the test. */
static Process
spawn (const char *environment, const char *command)
{
  g_autofree char *line =
      g_strdup_printf ("%s exec setpriv --pdeathsig=KILL %s", environment, command);
  const char *argv[] = { "/bin/sh", "-c", line, NULL };
  Process process;

  g_assert_true (g_spawn_async_with_pipes (
      NULL, (char **) argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
      NULL, &process.pid, &process.input, &process.output, NULL, NULL));

  return process;
}

static void
end (Process *process)
{
  int status;

  if (process->pid == 0)
    return;

  kill (process->pid, SIGKILL);
  waitpid (process->pid, &status, 0);
  if (!WIFSIGNALED (status) || WTERMSIG (status) != SIGKILL)
    g_error ("Orca or the game had ended by itself, with status %d", status);

  close (process->input);
  close (process->output);
  process->pid = 0;
}

static gboolean
on_output (int fd, GIOCondition condition, gpointer has_output)
{
  *(gboolean *) has_output = TRUE;

  return G_SOURCE_CONTINUE;
}

static gboolean
on_timeout (gpointer data)
{
  return G_SOURCE_REMOVE;
}

/* The main loop runs meanwhile. */
static gboolean
wait_for_output (const Process *process)
{
  gboolean has_output = FALSE;
  guint watch = g_unix_fd_add (process->output, G_IO_IN | G_IO_HUP, on_output, &has_output);
  g_autoptr (GSource) timer = g_timeout_source_new (TIMEOUT_MS);

  g_source_set_callback (timer, on_timeout, NULL, NULL);
  g_source_attach (timer, NULL);
  while (!has_output && !g_source_is_destroyed (timer))
    g_main_context_iteration (NULL, TRUE);
  g_source_destroy (timer);
  g_source_remove (watch);

  return has_output;
}

/* NULL if @process has ended, or stays silent. */
static char *
read_line (const Process *process)
{
  g_autoptr (GString) line = g_string_new (NULL);
  char byte;

  while (wait_for_output (process) && read (process->output, &byte, 1) == 1)
    {
      if (byte == '\n')
        return g_string_free (g_steal_pointer (&line), FALSE);
      g_string_append_c (line, byte);
    }

  return NULL;
}

/* Returns whether Orca said something, and not the empty line that answers a question. */
static gboolean
hear_line (void)
{
  g_autofree char *line = read_line (&orca);

  if (line == NULL || *line == '\0')
    return FALSE;

  g_string_append_printf (latest, "%s\n", line);

  return TRUE;
}

/* A pause would not show that all is said: on a busy machine, either side may not be running. */
static void
let_orca_catch_up (void)
{
  for (gsize length = G_MAXSIZE; length != latest->len;)
    {
      length = latest->len;
      g_assert_cmpint (write (orca.input, "\n", 1), ==, 1);
      while (hear_line ())
        ;
    }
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

/* The output is a transcript, with a bar wherever Orca paused. */
static void
note (const char *keys)
{
  g_autofree char *speech = g_strdelimit (g_strchomp (g_strdup (latest->str)), "\n", '|');

  g_test_message ("[%s] %s", keys != NULL ? keys : "", speech);
}

/* A throw or a Tab would repeat if its release came late, and then Orca has more to say. */
static void
turn_off_key_repeat (void)
{
  Display *display = XOpenDisplay (NULL);

  XAutoRepeatOff (display);
  XCloseDisplay (display);
}

void
orca_start (void)
{
  g_autofree char *file = g_test_build_filename (G_TEST_DIST, "orca-customizations.py", NULL);

  driver_run ("install -Dt '%s/orca' '%s'", g_get_user_data_dir (), file);
  turn_off_key_repeat ();

  latest = g_string_new (NULL);
  orca = spawn ("SPEECHD_CMD=/bin/false", "orca");
  hear_line ();
  if (count_matches ("Screen reader on") == 0)
    g_error ("Orca did not start: %s", latest->str);
  let_orca_catch_up ();
}

void
orca_stop (void)
{
  end (&game);
  end (&orca);
  g_string_free (latest, TRUE);
}

/* The driver would read the whole window as it starts, after which GTK tells Orca more than it
 * tells a user's. GTK 4.8 warns of some of Orca's questions, so its warnings are not looked at. */
void
orca_launch (const char *args, const char *pattern)
{
  g_autofree char *command = g_strdup_printf ("\"$ROSHAMBO\" %s", args);

  if (g_test_failed ())
    return;

  end (&game);
  driver_run ("xdotool mousemove 0 0");
  let_orca_catch_up ();

  g_test_message ("roshambo %s", args);
  game = spawn ("GIO_EXTRA_MODULES=$DCONF_MODULE_DIR", command);
  orca_expect (NULL, pattern);
}

char *
orca_read_game_line (void)
{
  return read_line (&game);
}

void
orca_expect (const char *keys, const char *pattern)
{
  if (g_test_failed ())
    return;

  g_string_truncate (latest, 0);
  if (keys != NULL)
    driver_press (keys);

  while (count_matches (pattern) == 0 && hear_line ())
    ;
  let_orca_catch_up ();

  note (keys);
  orca_check (pattern, 1);
  orca_check (CLASS_NAME, 0);
}

void
orca_check (const char *pattern, guint n_times)
{
  if (!g_test_failed () && count_matches (pattern) != n_times)
    g_test_fail_printf ("Orca said “%s” %u times, and not %u", pattern, count_matches (pattern),
                        n_times);
}

void
orca_tab_to (const char *patterns)
{
  g_auto (GStrv) each = g_strsplit (patterns, "/", -1);

  for (guint i = 0, n_stops = 0; each[i] != NULL && !g_test_failed ();)
    {
      orca_expect ("Tab", ".+");
      orca_check (SAID_TWICE, 0);
      if (count_matches (each[i]) > 0)
        i++;
      else if (++n_stops > MOST_TAB_STOPS)
        g_test_fail_printf ("Tab never came to “%s”", each[i]);
    }
}
