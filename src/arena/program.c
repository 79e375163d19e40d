#include "arena/program.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <sys/wait.h>

#include "arena/protocol.h"

#define EXIT_TIMEOUT (500 * G_TIME_SPAN_MILLISECOND)

/* Runs the command in $1, after starting a watchdog in the same process group. The watchdog kills
 * the group when the pipe on descriptor 3 closes, so the program and its children end with the
 * arena, however that ends. */
#define WATCHDOG_FD 3
static const char run_with_watchdog[] =
    "(trap '' HUP INT TERM; { read -r line <&3; kill -KILL -$$; } >/dev/null 2>&1 &);"
    "exec /bin/sh -c \"$1\" 3<&-";

struct _RpsProgram
{
  GPid pid; /* 0 once it has been reaped */
  int status;
  int input;
  int output;
  int watchdog_pipe;
  guint timeout;
  gboolean said_more; /* than the line that it was asked for */
};

static gboolean
wait_until_ready (int fd, GIOCondition condition, gint64 deadline)
{
  gint64 left = MAX (0, deadline - g_get_monotonic_time ());

  return g_poll (&(GPollFD){ fd, condition }, 1, left / G_TIME_SPAN_MILLISECOND) > 0;
}

static gboolean
wait_for_exit (RpsProgram *self)
{
  gint64 deadline = g_get_monotonic_time () + EXIT_TIMEOUT;

  while (self->pid != 0 && waitpid (self->pid, &self->status, WNOHANG) == 0)
    {
      if (g_get_monotonic_time () > deadline)
        return FALSE;
      g_usleep (G_TIME_SPAN_MILLISECOND);
    }
  self->pid = 0;

  return TRUE;
}

static void
explain_end_of_output (RpsProgram *self, GError **error)
{
  if (!wait_for_exit (self))
    rps_arena_fail (error, "it closed its output");
  else if (WIFEXITED (self->status))
    rps_arena_fail (error, "it ended with status %d", WEXITSTATUS (self->status));
  else
    rps_arena_fail (error, "it was killed: %s", g_strsignal (WTERMSIG (self->status)));
}

/* Cuts a line at RPS_LONGEST_LINE bytes. */
static char *
read_line (RpsProgram *self, gint64 deadline, GError **error)
{
  char text[RPS_LONGEST_LINE];
  const char *newline = NULL;
  gsize length = 0;

  while (newline == NULL && length < sizeof text)
    {
      gssize n_read;

      if (!wait_until_ready (self->output, G_IO_IN, deadline))
        {
          rps_arena_fail (error, "no answer in %u s. Does it end each line, and flush its output?",
                          self->timeout);
          return NULL;
        }

      n_read = read (self->output, text + length, sizeof text - length);
      if (n_read <= 0)
        {
          explain_end_of_output (self, error);
          return NULL;
        }

      length += n_read;
      newline = memchr (text, '\n', length);
    }

  self->said_more = newline != NULL && newline + 1 < text + length;

  return g_utf8_make_valid (text, newline != NULL ? newline - text : (gssize) length);
}

static void
set_up_child (gpointer data)
{
  setpgid (0, 0);
  signal (SIGPIPE, SIG_DFL);
}

RpsProgram *
rps_program_new (const char *command, guint timeout, GError **error)
{
  const char *const argv[] = { "/bin/sh", "-c", run_with_watchdog, "/bin/sh", command, NULL };
  RpsProgram self = { .timeout = timeout };
  gboolean started;
  int pipe_ends[2];

  if (*command == '\0')
    {
      rps_arena_fail (error, "a command must follow \"exec:\"");
      return NULL;
    }

  /* Writing to a program that has died must not end this one. */
  signal (SIGPIPE, SIG_IGN);

  if (!g_unix_open_pipe (pipe_ends, FD_CLOEXEC, error))
    return NULL;

  self.watchdog_pipe = pipe_ends[1];
  started = g_spawn_async_with_pipes_and_fds (
      NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, set_up_child, NULL, -1, -1, -1, &pipe_ends[0],
      &(int){ WATCHDOG_FD }, 1, &self.pid, &self.input, &self.output, NULL, error);
  close (pipe_ends[0]);
  if (!started)
    close (self.watchdog_pipe);

  return started ? g_memdup2 (&self, sizeof self) : NULL;
}

void
rps_program_free (RpsProgram *self)
{
  close (self->input);
  close (self->output);
  if (!wait_for_exit (self))
    {
      kill (self->pid, SIGKILL);
      waitpid (self->pid, NULL, 0);
    }

  close (self->watchdog_pipe);
  g_free (self);
}

char *
rps_program_ask (RpsProgram *self, const char *line, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + self->timeout * G_TIME_SPAN_SECOND;

  if (self->said_more)
    rps_arena_fail (error, "it answered the last round with more than one line");
  else if (!wait_until_ready (self->input, G_IO_OUT, deadline))
    rps_arena_fail (error, "it does not read its input");
  else
    {
      /* A broken pipe is explained when the answer is read. */
      G_GNUC_UNUSED gssize n_written = write (self->input, line, strlen (line));

      return read_line (self, deadline, error);
    }

  return NULL;
}
