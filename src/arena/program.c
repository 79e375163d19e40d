#include "arena/program.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib-unix.h>

#include "arena/protocol.h"

#define EXIT_TIMEOUT (500 * G_TIME_SPAN_MILLISECOND)

/* Runs the command in $1, after starting a watchdog in the same process group. The watchdog kills
 * the group when the pipe on descriptor 3 closes, so the program and its children end with the
 * arena, however that ends. The arena cannot safely kill the group itself: GSubprocess reaps the
 * group's leader as soon as it exits, and its id may then be reused. */
#define WATCHDOG_FD 3
#define RUN_WITH_WATCHDOG                                                                          \
  "(trap '' HUP INT TERM; { read -r line <&3; kill -KILL -$$; } >/dev/null 2>&1 &);"               \
  "exec /bin/sh -c \"$1\" 3<&-"

struct _RpsProgram
{
  GSubprocess *process;
  GBufferedInputStream *output;
  int watchdog_pipe;
  guint timeout;

  /* For the asynchronous call in progress. */
  GCancellable *cancellable;
  GAsyncResult *result;
};

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  RpsProgram *self = data;

  self->result = g_object_ref (result);
}

static gboolean
on_deadline (gpointer data)
{
  g_cancellable_cancel (data);

  return G_SOURCE_CONTINUE;
}

/* Waits for the call in progress, and cancels it at @deadline. The caller unrefs the result. */
static GAsyncResult *
wait_for_result (RpsProgram *self, gint64 deadline)
{
  gint64 left = MAX (0, deadline - g_get_monotonic_time ());
  guint timer = g_timeout_add (left / G_TIME_SPAN_MILLISECOND, on_deadline, self->cancellable);

  while (self->result == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);

  return g_steal_pointer (&self->result);
}

static gboolean
wait_for_exit (RpsProgram *self)
{
  g_autoptr (GAsyncResult) result = NULL;

  g_cancellable_reset (self->cancellable);
  g_subprocess_wait_async (self->process, self->cancellable, on_finished, self);
  result = wait_for_result (self, g_get_monotonic_time () + EXIT_TIMEOUT);

  return g_subprocess_wait_finish (self->process, result, NULL);
}

static void
explain_end_of_output (RpsProgram *self, GError **error)
{
  if (!wait_for_exit (self))
    g_set_error (error, RPS_ARENA_ERROR, 0, "it closed its output");
  else if (g_subprocess_get_if_exited (self->process))
    g_set_error (error, RPS_ARENA_ERROR, 0, "it ended with status %d",
                 g_subprocess_get_exit_status (self->process));
  else
    g_set_error (error, RPS_ARENA_ERROR, 0, "it was killed: %s",
                 g_strsignal (g_subprocess_get_term_sig (self->process)));
}

/* Fails only on a timeout. A broken pipe is explained when the answer is read. */
static gboolean
write_line (RpsProgram *self, const char *line, gint64 deadline, GError **error)
{
  GOutputStream *input = g_subprocess_get_stdin_pipe (self->process);
  g_autoptr (GAsyncResult) result = NULL;

  g_output_stream_write_all_async (input, line, strlen (line), G_PRIORITY_DEFAULT,
                                   self->cancellable, on_finished, self);
  result = wait_for_result (self, deadline);
  if (g_output_stream_write_all_finish (input, result, NULL, NULL) ||
      !g_cancellable_is_cancelled (self->cancellable))
    return TRUE;

  g_set_error (error, RPS_ARENA_ERROR, 0, "it does not read its input");

  return FALSE;
}

static gboolean
read_more (RpsProgram *self, gint64 deadline, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  g_buffered_input_stream_fill_async (self->output, -1, G_PRIORITY_DEFAULT, self->cancellable,
                                      on_finished, self);
  result = wait_for_result (self, deadline);
  if (g_buffered_input_stream_fill_finish (self->output, result, NULL) > 0)
    return TRUE;

  if (g_cancellable_is_cancelled (self->cancellable))
    g_set_error (error, RPS_ARENA_ERROR, 0,
                 "no answer in %u s. Does it end each line, and flush its output?", self->timeout);
  else
    explain_end_of_output (self, error);

  return FALSE;
}

/* Cuts a line at RPS_LONGEST_LINE bytes. GDataInputStream would buffer one without limit. */
static char *
read_line (RpsProgram *self, gint64 deadline, GError **error)
{
  while (read_more (self, deadline, error))
    {
      gsize length;
      const char *text = g_buffered_input_stream_peek_buffer (self->output, &length);
      const char *newline = memchr (text, '\n', length);
      char *line;

      if (newline != NULL)
        length = newline + 1 - text;
      else if (length < RPS_LONGEST_LINE)
        continue;

      line = g_utf8_make_valid (text, length);
      g_input_stream_skip (G_INPUT_STREAM (self->output), length, NULL, NULL);

      return line;
    }

  return NULL;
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
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  GSubprocess *process;
  RpsProgram *self;
  int pipe_ends[2];

  if (*command == '\0')
    {
      g_set_error (error, RPS_ARENA_ERROR, 0, "a command must follow \"exec:\"");
      return NULL;
    }

  /* Writing to a program that has died must not end this one. */
  signal (SIGPIPE, SIG_IGN);

  if (!g_unix_open_pipe (pipe_ends, FD_CLOEXEC, error))
    return NULL;

  g_subprocess_launcher_take_fd (launcher, pipe_ends[0], WATCHDOG_FD);
  g_subprocess_launcher_set_child_setup (launcher, set_up_child, NULL, NULL);
  process = g_subprocess_launcher_spawn (launcher, error, "/bin/sh", "-c", RUN_WITH_WATCHDOG,
                                         "/bin/sh", command, NULL);
  if (process == NULL)
    {
      close (pipe_ends[1]);
      return NULL;
    }

  self = g_new0 (RpsProgram, 1);
  self->process = process;
  self->output = G_BUFFERED_INPUT_STREAM (
      g_buffered_input_stream_new_sized (g_subprocess_get_stdout_pipe (process), RPS_LONGEST_LINE));
  self->watchdog_pipe = pipe_ends[1];
  self->timeout = timeout;
  self->cancellable = g_cancellable_new ();

  return self;
}

void
rps_program_free (RpsProgram *self)
{
  g_output_stream_close (g_subprocess_get_stdin_pipe (self->process), NULL, NULL);
  g_input_stream_close (G_INPUT_STREAM (self->output), NULL, NULL);
  wait_for_exit (self);

  close (self->watchdog_pipe);
  g_subprocess_force_exit (self->process);
  g_subprocess_wait (self->process, NULL, NULL);

  g_object_unref (self->cancellable);
  g_object_unref (self->output);
  g_object_unref (self->process);
  g_free (self);
}

char *
rps_program_ask (RpsProgram *self, const char *line, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + self->timeout * G_TIME_SPAN_SECOND;

  if (g_buffered_input_stream_get_available (self->output) > 0)
    {
      g_set_error (error, RPS_ARENA_ERROR, 0, "it answered the last round with more than one line");
      return NULL;
    }

  g_cancellable_reset (self->cancellable);

  return write_line (self, line, deadline, error) ? read_line (self, deadline, error) : NULL;
}
