#include "arena/program.h"

#include <errno.h>
#include <glib-unix.h>
#include <sys/wait.h>

#include "arena/protocol.h"
#include "core/round.h"

#define GRACE_MS 500

struct _RpsProgram
{
  GPid pid; /* of the shell, and of the process group */
  int input;
  int output;
  guint patience;
  GString *unread;
};

/* The programs that are running. Ctrl+C does not reach their process groups by itself. */
static volatile GPid groups[RPS_N_SIDES];

static void
end_with_programs (int number)
{
  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    if (groups[i] != 0)
      kill (-groups[i], SIGKILL);

  _exit (128 + number);
}

static void
replace_group (GPid old, GPid new)
{
  groups[groups[0] == old ? 0 : 1] = new;
}

static void
start_own_group (gpointer data)
{
  setpgid (0, 0);
  signal (SIGPIPE, SIG_DFL);
}

static gboolean
wait_until (int fd, GIOCondition condition, gint64 deadline)
{
  GPollFD poll = { fd, condition };
  gint64 left = (deadline - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;

  return left > 0 && g_poll (&poll, 1, left) > 0;
}

/* Leaves the process to be collected, so that its group's number cannot go to another. */
static gboolean
wait_for_end (RpsProgram *self, siginfo_t *end)
{
  for (guint waited = 0; waited < GRACE_MS; waited++)
    {
      end->si_pid = 0;
      if (waitid (P_PID, self->pid, end, WEXITED | WNOHANG | WNOWAIT) == 0 && end->si_pid != 0)
        return TRUE;
      g_usleep (G_TIME_SPAN_MILLISECOND);
    }

  return FALSE;
}

static void
report_end (RpsProgram *self, GError **error)
{
  siginfo_t end;

  if (!wait_for_end (self, &end))
    g_set_error (error, RPS_ARENA_ERROR, 0, "it closed its output");
  else if (end.si_code == CLD_EXITED)
    g_set_error (error, RPS_ARENA_ERROR, 0, "it ended with status %d", end.si_status);
  else
    g_set_error (error, RPS_ARENA_ERROR, 0, "it was killed: %s", g_strsignal (end.si_status));
}

static gboolean
read_more (RpsProgram *self, gint64 deadline, GError **error)
{
  char buffer[RPS_LONGEST_LINE];
  gssize n_read;

  if (!wait_until (self->output, G_IO_IN, deadline))
    {
      g_set_error (error, RPS_ARENA_ERROR, 0,
                   "no answer in %u s. Does it end each line, and flush its output?",
                   self->patience);
      return FALSE;
    }

  n_read = read (self->output, buffer, sizeof buffer);
  if (n_read <= 0)
    {
      report_end (self, error);
      return FALSE;
    }

  g_string_append_len (self->unread, buffer, n_read);

  return TRUE;
}

RpsProgram *
rps_program_new (const char *command, guint patience, GError **error)
{
  const char *argv[] = { "/bin/sh", "-c", command, NULL };
  RpsProgram program = { .patience = patience };

  /* Writing to a program that has died must not end this one. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGHUP, end_with_programs);
  signal (SIGINT, end_with_programs);
  signal (SIGTERM, end_with_programs);

  if (*command == '\0')
    {
      g_set_error (error, RPS_ARENA_ERROR, 0, "a command must follow \"exec:\"");
      return NULL;
    }

  if (!g_spawn_async_with_pipes (NULL, (char **) argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                 start_own_group, NULL, &program.pid, &program.input,
                                 &program.output, NULL, error))
    return NULL;

  replace_group (0, program.pid);
  g_unix_set_fd_nonblocking (program.input, TRUE, NULL);
  program.unread = g_string_new (NULL);

  return g_memdup2 (&program, sizeof program);
}

void
rps_program_free (RpsProgram *self)
{
  siginfo_t end;

  close (self->input);
  close (self->output);
  wait_for_end (self, &end);
  kill (-self->pid, SIGKILL);
  replace_group (self->pid, 0);
  waitpid (self->pid, NULL, 0);

  g_string_free (self->unread, TRUE);
  g_free (self);
}

char *
rps_program_ask (RpsProgram *self, const char *line, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + self->patience * G_TIME_SPAN_SECOND;
  const char *newline;
  gsize length;
  char *answer;

  if (self->unread->len > 0)
    {
      g_set_error (error, RPS_ARENA_ERROR, 0, "it answered the last round with more than one line");
      return NULL;
    }

  /* Any other failure shows when the answer is read. */
  while (write (self->input, line, strlen (line)) < 0 && errno == EAGAIN)
    {
      if (!wait_until (self->input, G_IO_OUT, deadline))
        {
          g_set_error (error, RPS_ARENA_ERROR, 0, "it does not read its input");
          return NULL;
        }
    }

  while ((newline = memchr (self->unread->str, '\n', self->unread->len)) == NULL &&
         self->unread->len < RPS_LONGEST_LINE)
    {
      if (!read_more (self, deadline, error))
        return NULL;
    }

  length = newline != NULL ? (gsize) (newline + 1 - self->unread->str) : self->unread->len;
  answer = g_utf8_make_valid (self->unread->str, length);
  g_string_erase (self->unread, 0, length);

  return answer;
}
